package org.clew.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Set;
import java.util.function.Supplier;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.Stateful;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Weights;
import org.clew.api.search.Context;
import org.clew.api.search.Direction;
import org.clew.api.search.Mutation;
import org.clew.api.search.Population;
import org.clew.api.search.Selection;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The contracts must catch the faults that they are there for. */
class ContractTest {
    private static MutationContract<Weights> contract(Supplier<Mutation<Weights>> plugin) {
        return new MutationContract<>() {
            @Override
            protected Mutation<Weights> create() {
                return plugin.get();
            }
        };
    }

    private static class Counting implements Mutation<Weights> {
        int calls;

        @Override
        public Weights mutate(Weights parent, Context<Weights> context) {
            return parent.edit(values -> values[0] = calls++);
        }
    }

    private static final class SavedCounting extends Counting implements Stateful {
        record State(int calls) {}

        @Override
        public Record save() {
            return new State(calls);
        }

        @Override
        public void restore(Saved saved) {
            calls = saved.as(State.class).calls();
        }
    }

    @Test
    void catchesAGeneratorOfThePluginsOwn() {
        Rng own = Rng.of(1);
        var contract = contract(() -> (parent, _) -> parent.edit(values -> values[0] = own.nextInt(1000)));
        assertThatThrownBy(contract::repeatsFromItsSeed).hasMessageContaining("same seed");
    }

    @Test
    void catchesStateThatIsNotSaved() {
        assertThatThrownBy(contract(Counting::new)::survivesACheckpoint).hasMessageContaining("Stateful");
    }

    @Nested
    class WithStateThatIsSaved extends MutationContract<Weights> {
        @Override
        protected Mutation<Weights> create() {
            return new SavedCounting();
        }
    }

    @Test
    void catchesAChildOfAnotherSize() {
        var contract = contract(() -> (_, context) -> TestModel.ofSize(3).random(context.random()));
        assertThatThrownBy(contract::makesChangedCopiesThatFitTheModel).hasMessageContaining("3 weights");
    }

    @Test
    void catchesASelectionThatIgnoresTheDirection() {
        var contract = new SelectionContract<Genome>() {
            @Override
            protected Selection<Genome> create() {
                return (population, count, _) -> Arrays.stream(new int[count])
                        .map(_ -> new Population<>(population.members(), population.fitness(), Direction.MINIMISE)
                                .ranking()[0])
                        .toArray();
            }
        };
        assertThatThrownBy(contract::doesNotFavourTheWorst).hasMessageContaining("MAXIMISE");
    }

    @Test
    void snapshotsCopyArraysAndRefuseWhatCheckpointsCannotHold() {
        record Table(int[][] cells) {}
        record Unordered(Set<String> names) {}
        Table table = new Table(new int[][] {{1, 2}});
        Saved saved = Snapshot.of(table);
        table.cells()[0][0] = 9;
        assertThat(saved.as(Table.class).cells()[0]).containsExactly(1, 2);
        assertThatThrownBy(() -> Snapshot.of(new Unordered(Set.of("a")))).hasMessageContaining("cannot hold");
    }
}
