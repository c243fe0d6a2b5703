package org.clew.plugins.neat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Model;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;
import org.jspecify.annotations.Nullable;

record NeatModel(Signals signals, boolean startsHidden) implements Model<NeatGenome> {
    /** Diversity is measured with the algorithms' default coefficients. */
    private static final Compatibility DIVERSITY = new Compatibility(1, 1, 3);

    record Stored(List<StoredLink> links) {}

    record StoredLink(
            int from,
            int to,
            float weight,
            @Nullable Boolean enabled,
            @Nullable Integer innovation) {}

    @Override
    public Policy<NeatGenome> policy(int lanes) {
        return new NeatPolicy(Nodes.of(signals), lanes);
    }

    @Override
    public NeatGenome random(Rng random) {
        Nodes nodes = Nodes.of(signals);
        List<Link> links = new ArrayList<>();
        BiConsumer<Integer, Integer> link =
                (from, to) -> links.add(new Link(links.size(), from, to, Mutator.uniform(1, random), true));
        if (startsHidden) {
            IntStream.range(0, nodes.firstOutput()).forEach(input -> link.accept(input, nodes.firstHidden()));
        }
        for (int output = nodes.firstOutput(); output < nodes.firstHidden(); output++) {
            if (startsHidden) {
                link.accept(nodes.firstHidden(), output);
            } else {
                for (int input = 0; input < nodes.firstOutput(); input++) {
                    link.accept(input, output);
                }
            }
        }
        return NeatGenome.of(links);
    }

    @Override
    public Distances distances(List<NeatGenome> genomes) {
        return Distances.pairwise(genomes, DIVERSITY::distance);
    }

    @Override
    public Record store(NeatGenome genome) {
        return new Stored(Arrays.stream(genome.links)
                .map(link -> new StoredLink(
                        link.from(), link.to(), link.weight(), link.enabled() ? null : false, link.innovation()))
                .toList());
    }

    @Override
    public NeatGenome load(Saved stored) {
        List<Link> links = new ArrayList<>();
        for (StoredLink link : stored.as(Stored.class).links()) {
            check(link, "genome.links[" + links.size() + "]");
            int innovation = Objects.requireNonNullElse(link.innovation(), links.size());
            boolean enabled = Objects.requireNonNullElse(link.enabled(), true);
            links.add(new Link(innovation, link.from(), link.to(), link.weight(), enabled));
        }
        NeatGenome genome = NeatGenome.of(links);
        Nodes nodes = Nodes.of(signals);
        if (genome.nodeIds(nodes).length - nodes.firstHidden() > Nodes.MAX_HIDDEN) {
            throw new BadInputException("the genome has over " + Nodes.MAX_HIDDEN + " hidden nodes: use fewer");
        }
        return genome;
    }

    private void check(StoredLink link, String place) {
        int firstOutput = Nodes.of(signals).firstOutput();
        if (Objects.isNull(link)) {
            throw new BadInputException(place + " is empty: give its from, to and weight");
        }
        if (link.from() < 0 || link.to() < firstOutput) {
            throw new BadInputException(place + " leads from node " + link.from() + " to node " + link.to()
                    + ": 0 is the bias and the inputs end at " + (firstOutput - 1) + ", so a link must start at 0 or"
                    + " above and end at " + firstOutput + " or above");
        }
        if (!(Math.abs(link.weight()) <= Link.MAX_WEIGHT)) {
            throw new BadInputException(
                    place + " has the weight " + link.weight() + ": keep it within " + Link.MAX_WEIGHT + " of 0");
        }
    }

    @Override
    public Graph graph(NeatGenome genome, List<float[]> steps) {
        return NeatGraph.of(signals, genome, steps);
    }
}
