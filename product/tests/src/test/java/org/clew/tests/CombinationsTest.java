package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.clew.engine.store.Results;
import org.clew.harness.Engine;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Worlds, architectures, objectives and algorithms from both papers learn in each other's company. */
class CombinationsTest {
    private static final String GRID = """
        budget: {evaluations: 4000}
        training: {generator: kruskal, size: 8x8, count: 20}
        """;
    /** A quick robot. Its short range makes nearby walls tell, so that it learns on a small budget. */
    private static final String ROBOT = """
        budget: {evaluations: 800}
        world: {type: robot, max-steps: 600, speed: 2, turn: 20, radius: 2, range: 20}
        training: {generator: prim, size: 4x4, count: 32, endpoints: diagonal}
        """;

    @TempDir
    Path folder;

    /** On unseen mazes, the champions beat those of the first generation by 40 of the 100 or more. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        grid  | neat         | closest-approach | {type: neat, population: 40}
        grid  | neat         | hybrid           | {type: rt-neat, population: 40}
        grid  | feed-forward | novelty          | {type: genetic, population: 40}
        grid  | feed-forward | closest-approach | {type: map-elites, population: 40}
        robot | feed-forward | hybrid           | {type: map-elites, population: 40}
        robot | feed-forward | closest-approach | {type: genetic, population: 40}
        robot | feed-forward | closest-approach | {type: cma-es, population: 40}
        robot | feed-forward | novelty          | {type: genetic, population: 40}
        robot | neat         | hybrid           | {type: rt-neat, population: 40}
        """)
    void learns(String world, String architecture, String objective, String algorithm) {
        String experiment = (world.equals("grid") ? GRID : ROBOT)
                + """
                repetitions: 3
                architecture: %s
                objective: %s
                algorithm: %s
                tests:
                  unseen: {generator: %s, count: 100}
                """.formatted(
                                architecture,
                                objective,
                                algorithm,
                                world.equals("grid") ? "kruskal, size: 8x8" : "prim, size: 4x4, endpoints: diagonal");
        double before = solved(Engine.run(Engine.experiment(experiment, "budget.evaluations=40"), folder, 2));
        double after = solved(Engine.run(Engine.experiment(experiment), folder, 2));
        assertThat(after).isGreaterThanOrEqualTo(before + 40);
    }

    private static double solved(Results results) {
        return results.configurations().getFirst().runs().stream()
                .mapToInt(run -> run.summary().orElseThrow().tests().getFirst().solved())
                .average()
                .orElseThrow();
    }
}
