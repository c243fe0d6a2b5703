package org.clew.plugins.neat;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.Rng;
import org.clew.api.world.Signals;
import org.clew.testkit.TestContext;

/** The default settings, and genomes with a history. */
final class Fixtures {
    static final Speciation SPECIES = new Speciation(4, 16, 0.1, new Compatibility(1, 1, 3));
    static final Mating MATING = new Mating(0.4, 0.3, 0.001, 0.4, 0.2);
    /** Structure changes in most children. */
    static final Mutations WILD = new Mutations(0.2, 0.5, 0.3, 0.6, 0.3, 0.05, 0.8, 0.1, 3);

    static final NeatModel MODEL = new NeatModel(new Signals(List.of("a", "b", "c"), List.of("x", "y"), false), true);
    static final Nodes NODES = Nodes.of(MODEL.signals());

    private Fixtures() {}

    /** Each is a mutant of one of the few before it. */
    static List<NeatGenome> lineage(int count, long seed) {
        Rng random = Rng.of(seed);
        Breeder breeder = new Breeder(MATING, WILD, new TestContext<>(MODEL, random));
        Mutator mutator = new Mutator(WILD, NODES, breeder.innovations, random);
        List<NeatGenome> genomes = new ArrayList<>(breeder.founders(5));
        while (genomes.size() < count) {
            genomes.add(mutator.mutate(genomes.get(genomes.size() - 1 - random.nextInt(5))));
        }
        return genomes;
    }

    static NeatGenome genome(Link... links) {
        return NeatGenome.of(List.of(links));
    }
}
