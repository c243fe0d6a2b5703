package org.clew.plugins.replacement;

import static org.assertj.core.api.Assertions.assertThat;

import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Direction;
import org.clew.api.search.Population;
import org.clew.api.search.Replacement;
import org.clew.testkit.ReplacementContract;
import org.clew.testkit.TestContext;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class ReplacementsTest {
    private final TestContext<Genome> context = TestContext.ofAnyGenome(1);
    private final Population<Genome> parents = context.population(Direction.MINIMISE, 1, 5, 2);
    private final Population<Genome> offspring = context.population(Direction.MINIMISE, 9, 2, 7);

    @Nested
    class OfAll extends ReplacementContract<Genome> {
        @Override
        protected Replacement<Genome> create() {
            return new BestOfAll().create(new Plugin.None());
        }

        @Test
        void keepsTheBestWithOffspringFirstOnATie() {
            assertThat(create().replace(parents, offspring, context).genomes())
                    .containsExactly(parents.genome(0), offspring.genome(1), parents.genome(2));
        }
    }

    @Nested
    class ByOffspring extends ReplacementContract<Genome> {
        @Override
        protected Replacement<Genome> create() {
            return new Generational().create(new Plugin.None());
        }

        @Test
        void keepsNoParent() {
            assertThat(create().replace(parents, offspring, context).members())
                    .containsExactlyInAnyOrderElementsOf(offspring.members());
        }

        @Test
        void fillsUpWithParentsIfOffspringAreFew() {
            assertThat(create().replace(parents, offspring.range(0, 1), context).fitness())
                    .containsExactly(1, 2, 9);
        }
    }

    @Nested
    class WithAnElite extends ReplacementContract<Genome> {
        @Override
        protected Replacement<Genome> create() {
            return new Elitist().create(new Elitist.Parameters(1));
        }

        @Test
        void theBestParentOustsTheWorstChild() {
            assertThat(create().replace(parents, offspring, context).fitness()).containsExactly(1, 2, 7);
        }
    }
}
