package org.clew.engine.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Trace;
import org.clew.api.world.World;
import org.clew.engine.pictures.Landmarks;

/**
 * Several agents' attempts at one maze.
 *
 * @param world that of the baselines, and of anyone who drives
 * @param maxSteps the limit in that world. A champion of another has its own, since a step means something else there.
 * @param trouble why the first agent that does not solve the maze does not; empty if all do
 */
public record Race(Landmarks marks, Trail shortest, World world, int maxSteps, List<Lane> lanes, String trouble) {
    /** A frame takes some hundreds of bytes. */
    public static final int MAX_STEPS = 200_000;

    /** A maze with no step limit of its own gets the world's once for each so many cells. */
    private static final int CELLS_PER_LIMIT = 25;

    public static Race run(Lineup lineup, Maze maze, OptionalInt limit, InstalledPlugins plugins) {
        World world = lineup.worldFor(maze, plugins);
        Landmarks marks = Landmarks.of(maze);
        int maxSteps = limit.orElseGet(() -> ampleSteps(world, maze));
        ToIntFunction<World> limitIn = own -> own.getClass() == world.getClass() ? maxSteps : ampleSteps(own, maze);
        List<Lane> lanes = new ArrayList<>();
        for (Champion champion : lineup.champions()) {
            lanes.add(lane(champion.name(), champion::controller, marks, limitIn));
        }
        for (String id : lineup.baselines()) {
            lanes.add(lane(id, () -> Controller.of(world, plugins.plugin(Baseline.class, id)), marks, limitIn));
        }
        String trouble = lanes.stream()
                .flatMap(lane -> trouble(lane, maze, limitIn).stream())
                .findFirst()
                .orElse("");
        return new Race(marks, Trail.through(marks.shortestPath(), marks.unit()), world, maxSteps, lanes, trouble);
    }

    private static Optional<String> trouble(Lane lane, Maze maze, ToIntFunction<World> limitIn) {
        return switch (lane) {
            case Lane.Refusal(String name, String reason) -> Optional.of(name + ": " + reason);
            case Recording attempt ->
                attempt.outcome()
                        .filter(outcome -> !outcome.solved())
                        .map(outcome -> Diagnosis.of(
                                attempt,
                                outcome,
                                maze,
                                limitIn.applyAsInt(attempt.controller().world())));
        };
    }

    private static int ampleSteps(World world, Maze maze) {
        long times = maze instanceof CellMaze cells ? Math.max(1, cells.size().cells() / CELLS_PER_LIMIT) : 1;
        return (int) Math.min(MAX_STEPS, times * world.maxSteps());
    }

    private static Lane lane(
            String name, Supplier<Controller<?>> agent, Landmarks marks, ToIntFunction<World> limitIn) {
        try {
            Controller<?> controller = agent.get();
            controller.world().check(marks.maze());
            Trace trace = controller.trace(marks.maze(), limitIn.applyAsInt(controller.world()));
            return Recording.of(name, controller, trace.frames(), Optional.of(trace.outcome()), marks);
        } catch (BadInputException e) {
            return new Lane.Refusal(name, String.valueOf(e.getMessage()));
        }
    }
}
