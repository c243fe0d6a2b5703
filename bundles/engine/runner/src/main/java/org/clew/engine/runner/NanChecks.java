package org.clew.engine.runner;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;
import org.clew.engine.catalog.PluginInfo;

/**
 * Ends a run in which a user's plugin gives NaN. Clew would carry on, as NaN never wins, and the results would be poor for
 * no visible reason. A run of built-in plugins alone pays nothing for these checks.
 */
final class NanChecks {
    private static final String MEND =
            ": look for 0 / 0, infinity minus infinity, or the root or logarithm of a negative number.";
    private static final Set<String> NO_BREEDERS =
            Set.of("world", "objective", "generator", "training", "selection", "replacement", "baseline");

    private final List<PluginInfo> breeders;
    private final List<PluginInfo> worlds;
    private final List<PluginInfo> objectives;
    private final List<PluginInfo> architectures;

    NanChecks(List<PluginInfo> usersOwn) {
        breeders = usersOwn.stream()
                .filter(plugin -> !NO_BREEDERS.contains(plugin.kind()))
                .toList();
        worlds = ofKind(usersOwn, "world");
        objectives = ofKind(usersOwn, "objective");
        architectures = ofKind(usersOwn, "architecture");
    }

    void genomes(List<Genome> genomes) {
        if (!breeders.isEmpty()
                && genomes.stream().anyMatch(genome -> genome instanceof Weights weights && hasNan(weights))) {
            throw new PluginFault(breeders, "made a weight that is NaN" + MEND);
        }
    }

    void results(List<Evaluation> evaluations, Objective objective) {
        if (!worlds.isEmpty() && evaluations.stream().anyMatch(each -> Double.isNaN(each.mean(Outcome::score)))) {
            throw new PluginFault(worlds, "gave an attempt the score NaN" + MEND);
        }
        if (!objectives.isEmpty()) {
            fitness(evaluations.stream().mapToDouble(objective::score).toArray());
        }
    }

    double[] fitness(double[] values) {
        if (!objectives.isEmpty() && Arrays.stream(values).anyMatch(Double::isNaN)) {
            throw new PluginFault(objectives, "returned NaN" + MEND);
        }
        return values;
    }

    /** Only the first answer of an attempt is checked, since a network with a memory may overflow later and stay sound. */
    void answers(Model<Genome> model, Genome genome) {
        if (architectures.isEmpty()) {
            return;
        }
        Policy<Genome> policy = model.policy(Policy.LANE_GROUP);
        float[] outputs = new float[model.signals().outputs().size() * Policy.LANE_GROUP];
        float[] inputs = new float[model.signals().inputs().size() * Policy.LANE_GROUP];
        Arrays.fill(inputs, 0.5f);
        policy.begin(0, genome, 0);
        policy.act(inputs, outputs, 1);
        if (IntStream.range(0, outputs.length).anyMatch(i -> i % Policy.LANE_GROUP == 0 && Float.isNaN(outputs[i]))) {
            throw new PluginFault(architectures, "gave an output that is NaN" + MEND);
        }
    }

    private static boolean hasNan(Weights weights) {
        return IntStream.range(0, weights.size()).anyMatch(i -> Float.isNaN(weights.get(i)));
    }

    private static List<PluginInfo> ofKind(List<PluginInfo> plugins, String kind) {
        return plugins.stream().filter(plugin -> plugin.kind().equals(kind)).toList();
    }
}
