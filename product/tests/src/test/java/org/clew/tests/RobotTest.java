package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Model;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.world.Controller;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.store.History;
import org.clew.engine.store.StoredRun;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.clew.harness.PlainNeat;
import org.clew.harness.PlainRobot;
import org.clew.harness.Product;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RobotTest {
    private static final Path CASES = Engine.CHECKOUT.resolve("product/tests/src/test/resources/cases/robot");
    private static final String SMALL = """
        repetitions: 1
        budget: {evaluations: 160}
        world: {type: robot, max-steps: 600}
        training: {generator: prim, size: 3x3, count: 20, endpoints: diagonal}
        architecture: neat
        objective: {type: hybrid, round: 24, threshold: 2}
        algorithm: {type: rt-neat, population: 40, mutation: {add-node: 0.2, add-link: 0.4}}
        tests:
          larger: {generator: prim, size: 4x4, count: 10}
        """;

    @TempDir
    Path folder;

    @Test
    void theCommandGivesEveryExpectedRow() throws IOException {
        List<String> expected = Files.readAllLines(CASES.resolve("expected.csv"));
        List<String> arguments = new ArrayList<>(List.of(
                "evaluate", CASES.resolve("controller.json").toString(), "--format", "csv", "--wall-following"));
        expected.stream()
                .skip(1)
                .forEach(row ->
                        arguments.add(CASES.resolve(row.split(",", -1)[1]).toString()));
        List<String> rows = new Product(folder)
                .succeed(arguments.toArray(String[]::new))
                .lines()
                .toList();
        assertThat(rows).hasSameSizeAs(expected).first().asString().endsWith(",score,wall_following,ending");
        for (int i = 1; i < rows.size(); i++) {
            List<String> wanted = List.of(expected.get(i).split(",", -1));
            List<String> found = List.of(rows.get(i).split(",", -1)).reversed();
            int steps = Integer.parseInt(wanted.get(3));
            assertThat(found.get(5)).as(rows.get(i)).isEqualTo(wanted.get(2));
            assertThat(Integer.parseInt(found.get(4))).as(rows.get(i)).isCloseTo(steps, within(steps / 50));
            assertThat(Double.parseDouble(found.get(1))).isBetween(0.0, 1.0);
        }
    }

    /** Rounding sends a few attempts another way. */
    @Test
    void wholeAttemptsAgreeWithThePlainSimulator() {
        Controller<Genome> controller =
                ControllerFile.read(CASES.resolve("controller.json")).bind(Engine.binder());
        Graph graph = ((Model<Genome>) controller.agent()).graph(controller.genome(), List.of());
        List<Maze> mazes = Engine.mazes("{generator: prim, size: 5x4, count: 100, braid: 0.2}", 1);
        List<Outcome> outcomes = controller.attempt(mazes, 3000).outcomes();
        assertThat(IntStream.range(0, mazes.size()).filter(maze -> {
                    int steps = new PlainRobot((CellMaze) mazes.get(maze))
                            .attempt(new PlainNeat(graph, controller.agent().signals()), 3000);
                    return outcomes.get(maze).solved()
                            && Math.abs(outcomes.get(maze).steps() - steps) <= steps / 50;
                }))
                .hasSizeGreaterThan(new Evaluation(outcomes).solved() * 9 / 10);
    }

    @Test
    void aRunIsTheSameOnMoreThreadsAndWhenExtended() {
        Engine.run(Engine.experiment(SMALL), folder.resolve("whole"), 1);
        Engine.run(Engine.experiment(SMALL, "budget.evaluations=100"), folder.resolve("extended"), 3);
        Engine.run(Engine.experiment(SMALL), folder.resolve("extended"), 3);
        assertThat(Folders.contents(folder.resolve("extended"))).isEqualTo(Folders.contents(folder.resolve("whole")));
    }

    /** Enough mazes for three threads to share them, and a number that does not divide evenly. */
    @ParameterizedTest
    @ValueSource(ints = {1, 12})
    void aRunIsTheSameWhenThreadsShareOutItsMazes(int children) {
        Experiment experiment = Engine.experiment(
                SMALL, "training.count=50", "world.max-steps=4000", "algorithm.offspring-batch=" + children);
        Engine.run(experiment, folder.resolve("one"), 1);
        Engine.run(experiment, folder.resolve("three"), 3);
        assertThat(Folders.contents(folder.resolve("three"))).isEqualTo(Folders.contents(folder.resolve("one")));
    }

    @Test
    void aRunIsTheSameOnNarrowVectors() throws IOException {
        Files.writeString(folder.resolve("small.yaml"), SMALL);
        new Product(folder).succeed("run", "small.yaml", "--out", "wide");
        new Product(folder, "-XX:MaxVectorSize=16").succeed("run", "small.yaml", "--out", "narrow");
        assertThat(Folders.contents(folder.resolve("narrow"))).isEqualTo(Folders.contents(folder.resolve("wide")));
    }

    @Test
    void theCurveOfARunThatStopsWithinAGenerationEndsSolved() {
        Experiment experiment = Engine.experiment(
                SMALL,
                "budget={evaluations: 20000, stop-when-solved: true}",
                "training.count=6",
                "algorithm={type: rt-neat, population: 200, offspring-batch: 7}");
        StoredRun run =
                Engine.run(experiment, folder, 1).configurations().getFirst().run(1);
        assertThat(run.history().column(History.SOLVED)).hasSizeGreaterThan(1).endsWith(6);
        assertThat(run.history().column(History.EVALUATIONS))
                .endsWith((double) run.summary().orElseThrow().spent().evaluations());
    }

    @Test
    void aChampionRepeatsItsTrainingScore() {
        String files = "training={files: ['" + CASES.resolve("maze-00.txt") + "', 'clew:robot/trap.txt']}";
        StoredRun run = Engine.run(Engine.experiment(SMALL, files, "objective=goal-distance"), folder, 1)
                .configurations()
                .getFirst()
                .run(1);
        MazeFiles reader = new MazeFiles(Engine.binder(), _ -> {});
        List<Maze> mazes = Stream.of(
                        CASES.resolve("maze-00.txt"), Engine.SHIPPED.folder().resolve("robot/trap.txt"))
                .map(file -> reader.read(file).getFirst().maze())
                .toList();
        assertThat(ControllerFile.read(run.championFile())
                        .bind(Engine.binder())
                        .attempt(mazes, 600)
                        .mean(Outcome::remaining))
                .isEqualTo(run.summary().orElseThrow().trainingScore());
    }
}
