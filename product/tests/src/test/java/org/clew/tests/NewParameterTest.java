package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Mutation;
import org.clew.api.search.Selection;
import org.clew.engine.store.Results;
import org.clew.engine.store.Summary;
import org.clew.harness.Engine;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A plugin may gain parameters with defaults, and the results that it made before can still be extended. */
class NewParameterTest {
    private static final String YAML = "{repetitions: 1, budget: {evaluations: 200}, algorithm: {mutation: shift}}";

    @TempDir
    Path folder;

    public record Old(
            @Param(value = "How far.", defaultValue = "0.5") double by) {}

    public record Grown(
            @Param(value = "How often.", defaultValue = "1") int times,
            @Inline Old old,
            @Param("A plugin with no declared default.") Selection<Weights> helper) {}

    @About(id = "shift", summary = "The first release.")
    public static final class First implements Plugin<Old, Mutation<Weights>> {
        @Override
        public Mutation<Weights> create(Old parameters) {
            return (parent, _) -> parent.edit(weights -> weights[0] += (float) parameters.by());
        }
    }

    @About(id = "shift", summary = "The second release.")
    public static final class Second implements Plugin<Grown, Mutation<Weights>> {
        @Override
        public Mutation<Weights> create(Grown parameters) {
            return new First()
                    .create(new Old(parameters.times() * parameters.old().by()));
        }
    }

    @BeforeEach
    void runTheFirstRelease() {
        Engine.run(Engine.experiment(Engine.with(new First()), YAML), folder, 1);
    }

    private Results extend(String change) {
        return Engine.run(
                Engine.experiment(Engine.with(new Second()), YAML, "budget.evaluations=400", change), folder, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"seed=1", "algorithm.mutation.times=1"})
    void itsDefaultGoesOnWithTheStoredRuns(String change) {
        Summary summary =
                extend(change).configurations().getFirst().run(1).summary().orElseThrow();
        assertThat(summary.spent().evaluations()).isGreaterThan(200);
    }

    @Test
    void anotherValueIsRefused() {
        assertThatThrownBy(() -> extend("algorithm.mutation.times=2"))
                .hasMessageContaining("(algorithm.mutation.times was left out, now 2)");
        assertThatThrownBy(() -> extend("algorithm.mutation.by=2"))
                .hasMessageContaining("(algorithm.mutation.by was 0.5, now 2.0)");
    }
}
