package org.clew.engine.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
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
 */
public record Race(Landmarks marks, Trail shortest, World world, int maxSteps, List<Lane> lanes) {
    /** A frame takes some hundreds of bytes. */
    public static final int MAX_STEPS = 200_000;

    /** A maze with no step limit of its own gets the world's once for each so many cells. */
    private static final int CELLS_PER_LIMIT = 25;

    public static Race run(Lineup lineup, Maze maze, OptionalInt limit, InstalledPlugins plugins) {
        World world = lineup.worldFor(maze, plugins);
        Landmarks marks = Landmarks.of(maze);
        int maxSteps = limit.orElseGet(() -> ampleSteps(world, maze));
        List<Lane> lanes = new ArrayList<>();
        for (Champion champion : lineup.champions()) {
            lanes.add(lane(champion.name(), champion::controller, marks, maxSteps));
        }
        for (String id : lineup.baselines()) {
            lanes.add(lane(id, () -> Controller.of(world, plugins.plugin(Baseline.class, id)), marks, maxSteps));
        }
        return new Race(marks, Trail.through(marks.shortestPath(), marks.unit()), world, maxSteps, lanes);
    }

    private static int ampleSteps(World world, Maze maze) {
        long times = maze instanceof CellMaze cells ? Math.max(1, cells.size().cells() / CELLS_PER_LIMIT) : 1;
        return (int) Math.min(MAX_STEPS, times * world.maxSteps());
    }

    private static Lane lane(String name, Supplier<Controller<?>> agent, Landmarks marks, int maxSteps) {
        try {
            Controller<?> controller = agent.get();
            controller.world().check(marks.maze());
            Trace trace = controller.trace(marks.maze(), maxSteps);
            return Recording.of(name, controller, trace.frames(), Optional.of(trace.outcome()), marks);
        } catch (BadInputException e) {
            return new Lane.Refusal(name, String.valueOf(e.getMessage()));
        }
    }
}
