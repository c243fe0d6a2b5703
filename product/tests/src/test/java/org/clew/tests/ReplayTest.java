package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.api.genome.Genome;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.api.world.Controller;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.api.world.World;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.engine.pictures.Landmarks;
import org.clew.engine.replay.Champion;
import org.clew.engine.replay.Course;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.engine.replay.Lane;
import org.clew.engine.replay.Lineup;
import org.clew.engine.replay.OpenedRun;
import org.clew.engine.replay.Race;
import org.clew.engine.replay.Recording;
import org.clew.engine.replay.RunReader;
import org.clew.engine.replay.Script;
import org.clew.engine.replay.Steering;
import org.clew.engine.store.ArchivePlaces;
import org.clew.engine.store.Attempts;
import org.clew.engine.store.Disk;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.clew.harness.Engine;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final InstalledPlugins PLUGINS = new InstalledPlugins(() -> Engine.CATALOG, Engine.SHIPPED);
    private static final Maze BOX = new SegmentMaze(
            List.of(
                    new SegmentMaze.Wall(new Point(0, 0), new Point(300, 0)),
                    new SegmentMaze.Wall(new Point(0, 200), new Point(300, 200))),
            new Point(50, 100),
            0,
            new Point(280, 100));

    @TempDir
    static Path folder;

    private static StoredRun run;

    @BeforeAll
    static void train() {
        run = first(
                "{repetitions: 2, budget: {evaluations: 1000}, training: {size: 4x4, redraw: true}, tests: {unseen:"
                        + " {size: 4x4, count: 40, max-steps: 60}}}",
                "grid",
                2);
    }

    private static StoredRun first(String yaml, String name, int repetition) {
        return Engine.run(Engine.experiment(yaml), folder.resolve(name), 1)
                .configurations()
                .getFirst()
                .run(repetition);
    }

    private static Outcome replay(OpenedRun opened, Course course, int position) {
        Lineup alone = new Lineup(opened.champion().stream().toList(), List.of(), Optional.empty());
        Race race = Race.run(alone, course.get(position).maze(), course.maxSteps(), PLUGINS);
        return ((Recording) race.lanes().getFirst()).outcome().orElseThrow();
    }

    private static OpenedRun readWithout(String kind) {
        Catalog fewer = new Catalog(
                Engine.CATALOG.plugins().stream()
                        .filter(plugin -> !plugin.kind().equals(kind))
                        .toList(),
                List.of());
        return new RunReader(new InstalledPlugins(() -> fewer, Engine.SHIPPED)).read(run.path());
    }

    @Test
    void repeatsWhatTheRunRecorded() {
        OpenedRun opened = new RunReader(PLUGINS).read(run.path());
        assertThat(opened.courses())
                .extracting(Course::title)
                .containsExactly("Test unseen", "Failed in unseen", "Training");
        Attempts stored = run.attempts("unseen").orElseThrow();
        for (int maze = 0; maze < 40; maze++) {
            Outcome outcome = replay(opened, opened.courses().getFirst(), maze);
            assertThat(outcome.solved()).isEqualTo(stored.solved()[maze]);
            assertThat(outcome.steps()).isEqualTo(stored.steps()[maze]);
        }
        Summary summary = run.summary().orElseThrow();
        Course failed = opened.courses().get(1);
        assertThat(failed.size())
                .isEqualTo(40 - summary.test("unseen").orElseThrow().solved());
        assertThat(IntStream.range(0, failed.size()))
                .noneMatch(maze -> replay(opened, failed, maze).solved());
        assertThat(IntStream.range(0, 3)
                        .mapToDouble(maze ->
                                replay(opened, opened.courses().getLast(), maze).score())
                        .average()
                        .orElseThrow())
                .isCloseTo(summary.trainingScore(), within(1e-6));
    }

    @Test
    void showsWhatItCanWhenAPluginIsMissing() {
        OpenedRun noMutation = readWithout("mutation");
        assertThat(noMutation.champion()).isPresent();
        assertThat(noMutation.courses()).isEmpty();
        assertThat(noMutation.note()).contains("mazes cannot be shown", "mutation");
        OpenedRun noArchitecture = readWithout("architecture");
        assertThat(noArchitecture.champion()).isEmpty();
        assertThat(noArchitecture.note()).contains("install it", "feed-forward");
    }

    @Test
    void baselinesFindAWorldForAMazeThatRefusesTheChampion() {
        List<Champion> champion =
                new RunReader(PLUGINS).champion(run.path()).champion().stream().toList();
        Race race = Race.run(
                new Lineup(champion, List.of("wall-follower"), Optional.empty()), BOX, OptionalInt.of(50), PLUGINS);
        assertThat(((Lane.Refusal) race.lanes().getFirst()).reason()).contains("maze of cells");
        assertThat(((Recording) race.lanes().getLast()).steps()).isEqualTo(50);
    }

    @Test
    void theArrowKeysLeadAlongTheShortestPathOfAGrid() {
        World world = Engine.plugin(World.class, "grid");
        CellMaze maze = (CellMaze) Engine.mazes("{size: 7x7, count: 1}", 3).getFirst();
        Steering steering = new Steering(world, maze);
        List<float[]> answers = new ArrayList<>(
                Collections.nCopies(8, steering.outputs(0, -1, 0).orElseThrow()));
        Heading facing = Heading.UP;
        for (int cell = maze.start(); !maze.isGoal(cell); cell += maze.size().stride(facing)) {
            for (Heading way = maze.wayToGoal(cell, facing).orElseThrow(); facing != way; facing = facing.turn(1)) {
                answers.add(steering.outputs(0, 1, 0).orElseThrow());
            }
            answers.add(steering.outputs(1, 0, 0).orElseThrow());
        }
        Outcome outcome = new Script(answers)
                .record("", world, Landmarks.of(maze))
                .outcome()
                .orElseThrow();
        assertThat(outcome.solved()).isTrue();
        assertThat(outcome.steps()).isEqualTo(answers.size());
        Recording unfinished = new Script(answers.subList(0, answers.size() - 1)).record("", world, Landmarks.of(maze));
        assertThat(unfinished.outcome()).isEmpty();
        assertThat(unfinished.steps()).isEqualTo(answers.size() - 1);
        assertThat(steering.outputs(-1, 0, 0)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"robot", "{type: robot, drive: momentum}"})
    void theArrowKeysDriveARobot(String kind) {
        World world = Engine.plugin(World.class, kind);
        Steering steering = new Steering(world, BOX);
        BiFunction<Integer, Integer, Frame> hold = (ahead, right) -> new Script(
                        Collections.nCopies(5, steering.outputs(ahead, right, 2).orElseThrow()))
                .record("", world, Landmarks.of(BOX))
                .frames()
                .getLast();
        assertThat(hold.apply(0, 0).position()).isEqualTo(new Point(50, 100));
        assertThat(hold.apply(1, 0).position().x()).isGreaterThan(52);
        assertThat(hold.apply(1, 0).heading()).isZero();
        assertThat(hold.apply(1, 1).heading()).isBetween(1f, 10.01f);
        assertThat(hold.apply(0, -1).heading()).isBetween(-10.01f, -1f);
    }

    @Test
    void aTrailHoldsEachStrideOnceWhileVisitsCountEveryStep() {
        World world = Engine.plugin(World.class, "grid");
        Maze maze =
                Engine.mazes("{size: 12x12, count: 1, endpoints: diagonal}", 1).getFirst();
        Lineup walker = new Lineup(List.of(), List.of("random-walk"), Optional.empty());
        Recording walk = (Recording) Race.run(walker, maze, OptionalInt.of(10 * world.maxSteps()), PLUGINS)
                .lanes()
                .getFirst();
        Set<List<Point>> moves = IntStream.range(0, walk.steps())
                .mapToObj(step -> List.of(
                        walk.frame(step).position(), walk.frame(step + 1).position()))
                .filter(move -> !move.getFirst().equals(move.getLast()))
                .collect(Collectors.toSet());
        assertThat(walk.trail().strides().stream().map(stride -> List.of(stride.from(), stride.to())))
                .containsExactlyInAnyOrderElementsOf(moves);
        assertThat(IntStream.of(walk.visits().until(30)).sum()).isEqualTo(31);
    }

    private static String trouble(String moves, int limit) {
        World world = Engine.plugin(World.class, "grid");
        Carving room = new Carving(new Size(30, 2));
        IntStream.range(0, 29).forEach(cell -> room.open(cell, Heading.RIGHT));
        room.open(29, Heading.DOWN);
        CellMaze corridor = room.toMaze(0, 59);
        Steering steering = new Steering(world, corridor);
        Script script = new Script(moves.chars()
                .mapToObj(move -> steering.outputs(move == 'f' ? 1 : 0, move == 'r' ? 1 : 0, 0)
                        .orElseThrow())
                .toList());
        Champion agent = new Champion("It", Path.of(""), scripted(world, script));
        return Race.run(
                        new Lineup(List.of(agent), List.of(), Optional.empty()),
                        corridor,
                        OptionalInt.of(limit),
                        PLUGINS)
                .trouble();
    }

    @SuppressWarnings("unchecked")
    private static Controller<Genome> scripted(World world, Script script) {
        return (Controller<Genome>) (Controller<?>) Controller.of(world, script);
    }

    @Test
    void saysHowAnAttemptFails() {
        String toAndFro = "rrfrrf";
        assertThat(trouble("r" + "f".repeat(29) + "rf", 100)).isEmpty();
        assertThat(trouble("r" + "f".repeat(29), 20))
                .isEqualTo(
                        "It is still finding new ground when its steps run out. Its least distance to the goal is 11.");
        assertThat(trouble("rfffff" + toAndFro.repeat(9), 60))
                .startsWith("It goes round the same 6 steps from step 5 on.");
        assertThat(trouble("rfffff" + "rrfffrrfrrfffrrf", 22)).startsWith("It finds no new ground after step 6.");
        assertThat(trouble("rfff" + "r".repeat(56), 60)).startsWith("It stops moving after step 4.");
        assertThat(trouble("f".repeat(60), 60)).startsWith("It never leaves the start.");
    }

    @Test
    void offersEveryShippedControllerAndNothingElse(@TempDir Path shipped) {
        Disk.write(shipped.resolve("best/champions/walker.json"), Disk.read(run.championFile()));
        Disk.write(shipped.resolve("best/notes.json"), new byte[] {'{', '}'});
        List<Champion> champions =
                Champion.shipped(new InstalledPlugins(() -> Engine.CATALOG, new ShippedExperiments(shipped)));
        assertThat(champions).extracting(Champion::name).containsExactly("best/walker");
        assertThat(champions.getFirst().canEnter(BOX)).isFalse();
        assertThat(Champion.read(run.championFile(), PLUGINS).name()).isEqualTo("test #2");
    }

    @Test
    void aChampionOfAnotherWorldKeepsItsOwnStepLimit() {
        Champion turner =
                new Champion("It", Path.of(""), scripted(Engine.plugin(World.class, "grid"), new Script(List.of())));
        Maze maze = Engine.mazes("{size: 5x5, count: 1}", 1).getFirst();
        Race race = Race.run(
                new Lineup(List.of(turner), List.of("wall-follower"), Optional.of("robot")),
                maze,
                OptionalInt.of(7),
                PLUGINS);
        assertThat(race.lanes())
                .extracting(lane -> ((Recording) lane).steps())
                .containsExactly(turner.controller().world().maxSteps(), 7);
    }

    @Test
    void theArchiveLiesInTheTrainingMazes() {
        StoredRun novel = first(
                "{repetitions: 1, budget: {evaluations: 600}, world: {type: robot, max-steps: 300}, training: {size:"
                        + " 3x3, count: 2}, architecture: neat, objective: novelty, algorithm: rt-neat}",
                "robot",
                1);
        ArchivePlaces archive = novel.archive().orElseThrow();
        double[] sizes = novel.history().column("archive");
        assertThat(archive.behaviours())
                .isGreaterThanOrEqualTo((int) sizes[sizes.length - 1])
                .isPositive();
        Course training = new RunReader(PLUGINS).training(novel);
        for (int maze = 0; maze < 2; maze++) {
            Landmarks marks = Landmarks.of(training.get(maze).maze());
            assertThat(archive.in(maze))
                    .hasSize(archive.behaviours())
                    .allMatch(place -> marks.bounds().contains(place.x(), place.y()));
        }
        assertThat(run.archive()).isEmpty();
    }
}
