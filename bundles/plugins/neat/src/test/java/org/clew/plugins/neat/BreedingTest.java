package org.clew.plugins.neat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.testkit.TestContext;
import org.junit.jupiter.api.Test;

class BreedingTest {
    private final Rng random = Rng.of(1);
    private final Breeder breeder =
            new Breeder(Fixtures.MATING, Fixtures.WILD, new TestContext<>(Fixtures.MODEL, random));

    @Test
    void aPairOfNodesHasOneInnovationThroughoutARun() {
        Map<List<Integer>, Integer> innovations = new HashMap<>();
        for (NeatGenome genome : Fixtures.lineage(600, 3)) {
            assertThat(genome.links).extracting(Link::innovation).isSorted().doesNotHaveDuplicates();
            for (Link link : genome.links) {
                assertThat(innovations.computeIfAbsent(List.of(link.from(), link.to()), _ -> link.innovation()))
                        .isEqualTo(link.innovation());
                assertThat(link.to()).isGreaterThanOrEqualTo(Fixtures.NODES.firstOutput());
                assertThat(link.weight()).isBetween(-3f, 3f);
            }
        }
        assertThat(innovations.values()).hasSizeGreaterThan(100).doesNotHaveDuplicates();
    }

    @Test
    void theSameSplitGivesTheSameNodeUnlessTheGenomeHasIt() {
        Mutator mutator = new Mutator(Fixtures.WILD, Fixtures.NODES, breeder.innovations, random);
        Link link = breeder.founders(1).getFirst().links[1].withWeight(2);
        NeatGenome split = mutator.addNode(Fixtures.genome(link));
        assertThat(split.links)
                .containsExactly(link.withEnabled(false), new Link(6, 1, 7, 1, true), new Link(7, 7, 6, 0.6f, true));
        assertThat(mutator.addNode(Fixtures.genome(link))).isEqualTo(split);
        NeatGenome again = Fixtures.genome(link, split.links[1].withEnabled(false), split.links[2].withEnabled(false));
        assertThat(mutator.addNode(again).nodeIds(Fixtures.NODES)).endsWith(6, 7, 8);
    }

    @Test
    void newLinksCloseLoopsOnlyWhenAskedTo() {
        NeatGenome founder = breeder.founders(1).getFirst();
        for (int recurrent = 0; recurrent <= 1; recurrent++) {
            Mutations rates = new Mutations(0, 1, recurrent, 0, 0, 0, 0, 0, 3);
            Mutator mutator = new Mutator(rates, Fixtures.NODES, breeder.innovations, random);
            for (int i = 0; i < 50; i++) {
                Link added = mutator.addLink(founder).links[founder.links.length];
                boolean closesLoop = added.from() == added.to() || added.to() == 6;
                assertThat(closesLoop).isEqualTo(recurrent == 1);
            }
        }
    }

    @Test
    void aChildHasTheFitterTopologyAndBothParentsWeights() {
        NeatGenome fitter = Fixtures.genome(new Link(0, 0, 4, 1, true), new Link(2, 2, 4, 5, true));
        NeatGenome other = Fixtures.genome(new Link(0, 0, 4, 2, false), new Link(1, 1, 4, 9, true));
        List<NeatGenome> children =
                Stream.generate(() -> breeder.cross(fitter, other)).limit(2000).toList();
        assertThat(children).allMatch(child -> child.links.length == 2 && child.links[1].equals(fitter.links[1]));
        assertThat(children).extracting(child -> child.links[0].weight()).containsOnly(1f, 1.5f, 2f);
        assertThat(children.stream()
                        .filter(child -> child.links[0].weight() == 1.5f)
                        .count())
                .isBetween(720L, 880L);
        assertThat(children.stream().filter(child -> !child.links[0].enabled()).count())
                .isBetween(1420L, 1580L);
    }

    @Test
    void compatibilityCountsDisjointExcessAndWeights() {
        NeatGenome one = Fixtures.genome(link(0, 1), link(1, 0), link(3, -1));
        NeatGenome other = Fixtures.genome(link(0, 2), link(2, 0), link(3, 1), link(5, 0), link(6, 0), link(7, 0));
        Compatibility compatibility = new Compatibility(100, 10, 1);
        assertThat(compatibility.distance(one, other)).isEqualTo(231.5).isEqualTo(compatibility.distance(other, one));
    }

    @Test
    void aLimitOnTheDistanceChangesNoVerdict() {
        Compatibility compatibility = new Compatibility(1, 0.5, 3);
        List<NeatGenome> genomes = Fixtures.lineage(80, 4);
        for (NeatGenome one : genomes) {
            for (NeatGenome other : genomes) {
                assertThat(compatibility.distance(one, other, 5) < 5).isEqualTo(compatibility.distance(one, other) < 5);
            }
        }
    }

    private static Link link(int innovation, float weight) {
        return new Link(innovation, innovation, 4, weight, true);
    }
}
