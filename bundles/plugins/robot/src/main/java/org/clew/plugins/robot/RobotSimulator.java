package org.clew.plugins.robot;

import static org.clew.plugins.robot.Fleet.LANES;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Policy;
import org.clew.api.world.Rules;
import org.clew.api.world.SharedBatch;
import org.clew.api.world.SharingSimulator;
import org.clew.api.world.Trace;

/** Sorts mazes by kind, since cells and free segments have a kernel each. */
final class RobotSimulator<G> implements SharingSimulator<G> {
    private final RobotWorld world;
    private final Rules rules;
    private final Policy<G> policy;
    private final Fleet fleet;
    private final CellTerrain cells;
    private final SegmentTerrain segments;

    RobotSimulator(RobotWorld world, Agent<G> agent, Rules rules) {
        this.world = world;
        this.rules = rules;
        policy = agent.policy(LANES);
        fleet = new Fleet(world);
        cells = new CellTerrain(world, fleet);
        segments = new SegmentTerrain(world, fleet);
    }

    @Override
    public void attempt(SharedBatch<G> batch) {
        heat(cells, batch).run();
        heat(segments, batch).run();
    }

    @Override
    public Trace trace(G genome, Maze maze) {
        SharedBatch<G> batch = new SharedBatch<>(List.of(genome), List.of(maze));
        Terrain terrain = terrainOf(maze);
        Heat<G> heat = heat(terrain, batch);
        Recorder recorder = new Recorder(world, maze, terrain, fleet);
        heat.runInFull(recorder::deciding);
        return new Trace(batch.evaluations().getFirst().outcomes().getFirst(), recorder.finish());
    }

    private Heat<G> heat(Terrain terrain, SharedBatch<G> batch) {
        List<Maze> mazes = batch.mazes();
        int[] own = IntStream.range(0, mazes.size())
                .filter(maze -> terrainOf(mazes.get(maze)) == terrain)
                .toArray();
        if (own.length > 0) {
            terrain.survey(Arrays.stream(own).mapToObj(mazes::get).toList());
        }
        return new Heat<>(new Course(world, rules, fleet, terrain), policy, batch, own);
    }

    private Terrain terrainOf(Maze maze) {
        return maze instanceof CellMaze ? cells : segments;
    }
}
