package org.clew.plugins.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;
import org.clew.api.world.World;
import org.clew.plugins.neat.NeatGenome;
import org.clew.plugins.networks.LayerParameters;
import org.clew.plugins.networks.Recurrent;
import org.clew.testkit.TestMazes;
import org.clew.testkit.WorldContract;
import org.junit.jupiter.api.Test;

class RobotWorldTest extends WorldContract {
    private static final SegmentMaze OPEN = new SegmentMaze(List.of(), new Point(0, 0), 0, new Point(100, 0));

    @Override
    protected World create() {
        return Robots.world(new Body(false, 4, 30, 1));
    }

    @Override
    protected List<Maze> mazes(Rng random) {
        List<Maze> mazes = new ArrayList<>(TestMazes.several(6, random));
        mazes.addAll(2, List.of(Robots.strewn(random), Robots.strewn(random), Robots.strewn(random)));
        return mazes;
    }

    @Test
    void aTrackedRobotMovesAndThenTurns() {
        List<Frame> frames = steady(Robots.TRACKED, 0.5f, 1).trace(OPEN, 2).frames();
        assertThat(frames).extracting(Frame::heading).containsExactly(0f, 5f, 10f);
        assertThat(frames.get(1).position()).isEqualTo(new Point(0.25f, 0));
        assertThat(frames.get(2).position().y()).isCloseTo(0.25f * 0.0871557f, within(1e-6f));
    }

    @Test
    void momentumBuildsUpToItsLimit() {
        assertThat(steady(Robots.LEHMAN, 1, 0.5f).trace(OPEN, 8).frames())
                .extracting(frame -> frame.position().x())
                .containsExactly(0f, 0.5f, 1.5f, 3f, 5f, 7.5f, 10.5f, 13.5f, 16.5f);
        assertThat(steady(Robots.LEHMAN, 0.5f, 0)
                        .trace(OPEN, 8)
                        .frames()
                        .getLast()
                        .heading())
                .isEqualTo(-16.5f);
    }

    @Test
    void staysAtTheGoalOnceCloserThanItsRadius() {
        Controller<Baseline> controller = steady(Robots.TRACKED, 1, 0.5f);
        Outcome outcome = controller
                .world()
                .simulator(controller.agent(), new Rules(400, true))
                .trace(controller.genome(), OPEN)
                .outcome();
        assertThat(outcome.solved()).isTrue();
        assertThat(outcome.steps()).isEqualTo(191);
        assertThat(outcome.travelled()).isEqualTo(95.5f);
        assertThat(outcome.behaviour()).containsExactly(50, 0, 95.5f, 0, 95.5f, 0, 95.5f, 0);
    }

    @Test
    void measuresCellMazesInCellsAndReachesAnyGoal() {
        Carving carving = new Carving(new Size(5, 1));
        carving.open(0, Heading.RIGHT);
        carving.open(1, Heading.RIGHT);
        carving.open(2, Heading.RIGHT);
        Controller<Baseline> controller = steady(Robots.TRACKED, 1, 0.5f);
        Maze maze = carving.toMaze(0, 3, 4);
        assertThat(controller.trace(maze, 40).outcome()).isEqualTo(new Outcome(false, 40, 2, 2, 1, 3, new float[0]));
        assertThat(controller.trace(maze, 400).outcome().steps()).isEqualTo(111);
    }

    @Test
    void noRobotPassesThroughAWall() {
        Rng random = Rng.of(4);
        Baseline reckless = (_, choices) -> (_, outputs) -> {
            outputs[0] = choices.chance(0.7) ? 1 : (float) choices.nextDouble();
            outputs[1] = (float) choices.nextDouble();
        };
        for (Body body :
                List.of(Robots.TRACKED, Robots.LEHMAN, new Body(false, 10, 90, 0.1f), new Body(true, 9, 40, 1))) {
            RobotWorld world = Robots.world(body);
            for (Maze maze : mazes(random)) {
                PlainWalls plain = PlainWalls.of(maze, 1);
                float radius = body.radius() / world.behaviourScale(maze);
                List<Frame> frames =
                        Controller.of(world, reckless).trace(maze, 400).frames();
                for (int step = 1; step < frames.size(); step++) {
                    Point place = frames.get(step).position();
                    assertThat(plain.isCrossedBy(frames.get(step - 1).position(), place))
                            .isFalse();
                    assertThat(plain.clearance(place.x(), place.y())).isGreaterThan(0.999 * radius);
                }
            }
        }
    }

    @Test
    void cuttingRestsShortChangesNoOutcome() {
        World world = Robots.world(Robots.TRACKED);
        Model<NeatGenome> neat = Robots.neat(world);
        LayerParameters layers = new LayerParameters(
                List.of(3), LayerParameters.HiddenActivation.TANH, LayerParameters.Metric.LAYER_SUM);
        assertSameWithAndWithoutMemory(world, neat);
        assertSameWithAndWithoutMemory(world, new Recurrent().create(layers).model(world.signals(true)));
    }

    private static <G extends Genome> void assertSameWithAndWithoutMemory(World world, Model<G> model) {
        Rng random = Rng.of(5);
        List<G> genomes = Stream.generate(() -> model.random(random)).limit(24).toList();
        List<Maze> mazes = Robots.prim(4, 4, 1);
        Watched<G> open = new Watched<>(model, true, new AtomicLong());
        Watched<G> closed = new Watched<>(model, false, new AtomicLong());
        Rules rules = new Rules(1501, true);
        assertThat(world.simulator(open, rules).simulate(genomes, mazes))
                .isEqualTo(world.simulator(closed, rules).simulate(genomes, mazes));
        assertThat(open.steps().get()).isLessThan(closed.steps().get());
    }

    @Test
    void refusesWhatCannotWork() {
        assertThatThrownBy(() -> Robots.world(new Body(false, 1, 5, 10))
                        .check(Robots.prim(2, 1, 1).getFirst()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("cell-size");
        SegmentMaze.Wall near = new SegmentMaze.Wall(new Point(3, -9), new Point(3, 9));
        assertThatThrownBy(() ->
                        Robots.world(Robots.LEHMAN).check(new SegmentMaze(List.of(near), OPEN.start(), 0, OPEN.goal())))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("radius");
    }

    private static Controller<Baseline> steady(Body body, float first, float second) {
        return Controller.of(Robots.world(body), (_, _) -> (_, outputs) -> {
            outputs[0] = first;
            outputs[1] = second;
        });
    }
}
