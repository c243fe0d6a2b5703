package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;
import org.clew.api.world.Trace;
import org.clew.api.world.World;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.store.StoredRun;
import org.clew.harness.Engine;
import org.clew.harness.PlainGrid;
import org.clew.harness.PlainNetwork;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    static final Path CASES = Engine.CHECKOUT.resolve("product/tests/src/test/resources/cases/grid");

    private final Binder binder = Engine.binder();

    @ParameterizedTest
    @CsvFileSource(resources = "/cases/grid/expected.csv", numLinesToSkip = 1)
    void matchesAnIndependentImplementation(
            String name, String maze, boolean solved, int steps, int closest, double score) {
        Controller<?> controller = name.endsWith(".json")
                ? ControllerFile.read(CASES.resolve(name)).bind(binder)
                : baseline(name);
        Maze read = new MazeFiles(binder, _ -> {})
                .read(CASES.resolve(maze))
                .getFirst()
                .maze();
        Outcome outcome = controller.attempt(List.of(read), 200).outcomes().getFirst();
        assertThat(List.of(outcome.solved(), outcome.steps(), outcome.closest()))
                .isEqualTo(List.of(solved, steps, (float) closest));
        assertThat(outcome.score()).isCloseTo(score, within(1e-4));
    }

    /** Evolved networks are among them, because random ones are mostly stuck within a few steps. */
    @ParameterizedTest
    @CsvSource({
        "feed-forward, 4, true",
        "feed-forward, 5 4, true",
        "feed-forward, 9, false",
        "feed-forward, '', true",
        "recurrent, 4, true",
        "recurrent, 4 6 3, false"
    })
    @SuppressWarnings("unchecked")
    void agreesWithThePlainSimulator(String type, String layers, boolean normalize, @TempDir Path folder) {
        List<Integer> hidden = Pattern.compile("\\d+")
                .matcher(layers)
                .results()
                .map(match -> Integer.valueOf(match.group()))
                .toList();
        StoredRun run = Engine.run(
                        Engine.experiment(
                                "{repetitions: 1, budget: {evaluations: 5000}, training: {count: 10}, algorithm:"
                                        + " {initialization: normal}}",
                                "world.normalize=" + normalize,
                                "architecture={type: " + type + ", hidden: " + hidden + "}"),
                        folder,
                        1)
                .configurations()
                .getFirst()
                .run(1);
        Controller<?> evolved = ControllerFile.read(run.championFile()).bind(binder);
        Model<Weights> model = (Model<Weights>) evolved.agent();
        Rng random = Rng.of(1);
        List<Weights> genomes = IntStream.range(0, 60)
                .mapToObj(i -> i % 2 == 0
                        ? model.random(random)
                        : ((Weights) evolved.genome()).edit(weights -> weights[random.nextInt(weights.length)] += 1))
                .toList();
        List<Maze> mazes = awkwardMazes(random);

        Function<Weights, PlainNetwork> plain =
                genome -> new PlainNetwork(genome.toArray(), hidden, type.equals("recurrent"), false);

        for (int limit : List.of(30, 500)) {
            List<Evaluation> evaluations =
                    evolved.world().simulator(model, new Rules(limit, false)).simulate(genomes, mazes);
            for (int maze = 0; maze < mazes.size(); maze++) {
                PlainGrid grid = new PlainGrid((CellMaze) mazes.get(maze), normalize);
                for (int genome = 0; genome < genomes.size(); genome++) {
                    Outcome outcome = evaluations.get(genome).outcomes().get(maze);
                    assertThat(new PlainGrid.Result(
                                    outcome.solved(), outcome.steps(), (int) outcome.closest(), outcome.score()))
                            .isEqualTo(grid.attempt(plain.apply(genomes.get(genome)), limit));
                }
            }
            assertThat(evaluations.stream().mapToInt(Evaluation::solved).sum()).isPositive();
            assertThat(evaluations.stream()
                            .flatMap(each -> each.outcomes().stream())
                            .mapToInt(Outcome::steps)
                            .max()
                            .orElseThrow())
                    .isGreaterThanOrEqualTo(30);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall-follower", "left-wall-follower"})
    void aWallFollowerSolvesEveryPerfectMazeAndGivesUpOnAnIsland(String id) {
        assertThat(baseline(id)
                        .attempt(Engine.mazes("{generator: mixed, size: 9x7, count: 200}", 1), 1000)
                        .solved())
                .isEqualTo(200);

        Carving hall = new Carving(new Size(5, 5));
        for (int cell = 0; cell < 25; cell++) {
            for (Heading side : Heading.ALL) {
                if (hall.size().neighbour(cell, side) >= 0) {
                    hall.open(cell, side);
                }
            }
        }
        Outcome outcome = baseline(id)
                .attempt(List.of(hall.toMaze(id.startsWith("left") ? 20 : 24, 12)), Rules.MAX_STEPS)
                .outcomes()
                .getFirst();
        assertThat(outcome.solved()).isFalse();
        assertThat(outcome.steps()).isLessThan(200);
    }

    /** The figures are those of an independent implementation, on other mazes. */
    @Test
    void theLeastVisitedRuleSolvesAsManyAsItShouldAtEitherScale() {
        List<Maze> mazes = Engine.mazes("{generator: kruskal, size: 20x20, count: 1000}", 1);
        Evaluation evaluation = baseline("least-visited").attempt(mazes, 2400);
        assertThat(evaluation.mean(outcome -> outcome.solved() && outcome.steps() <= 800 ? 1 : 0))
                .isCloseTo(0.8, within(0.04));
        assertThat(evaluation.solved()).isGreaterThan(975);

        World raw = Engine.plugin(World.class, "{type: grid, normalize: false}");
        assertThat(Controller.of(raw, Engine.plugin(Baseline.class, "least-visited"))
                        .attempt(mazes, 800))
                .isEqualTo(baseline("least-visited").attempt(mazes, 800));
    }

    @Test
    void aRandomWalkIsNeverStuck() {
        assertThat(baseline("random-walk")
                        .attempt(Engine.mazes("{count: 50}", 1), 300)
                        .outcomes())
                .allMatch(outcome -> outcome.solved() || outcome.steps() == 300);
    }

    @Test
    void followingTheAdviceTakesTheShortestPath() {
        for (Maze maze : Engine.mazes("{count: 5, braid: 0.5}", 1)) {
            List<Integer> actions = new ArrayList<>();
            Baseline scripted = (_, _) -> {
                Iterator<Integer> next = actions.iterator();
                return (_, outputs) -> outputs[next.hasNext() ? next.next() : 0] = 1;
            };
            Controller<Baseline> guided = Controller.of(Engine.plugin(World.class, "grid"), scripted);
            Trace trace = guided.trace(maze, 200);
            for (; !trace.outcome().solved(); trace = guided.trace(maze, 200)) {
                actions.add(trace.frames().get(actions.size()).advice());
            }
            assertThat(trace.outcome().travelled())
                    .isEqualTo((float) ((CellMaze) maze).distance(((CellMaze) maze).start()));
        }
    }

    /** Oblong, with loops, and with the start and up to three goals anywhere. */
    private static List<Maze> awkwardMazes(Rng random) {
        List<Maze> mazes = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            Size size = new Size(1 + random.nextInt(14), 4 + random.nextInt(10));
            Maze maze = Engine.mazes("{generator: mixed, count: 1, size: " + size + ", braid: " + i % 3 / 2.0 + "}", i)
                    .getFirst();
            int[] cells = random.permutation(size.cells());
            mazes.add(
                    i % 2 == 0
                            ? maze
                            : Carving.of((CellMaze) maze).toMaze(cells[0], Arrays.copyOfRange(cells, 1, 2 + i % 3)));
        }
        return mazes;
    }

    private static Controller<Baseline> baseline(String id) {
        return Controller.of(Engine.plugin(World.class, "grid"), Engine.plugin(Baseline.class, id));
    }
}
