package org.clew.plugins.robot;

import static org.clew.plugins.robot.Fleet.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;
import org.clew.api.world.Rules;
import org.clew.api.world.Simulator;
import org.clew.api.world.Trace;

/** Sorts mazes by kind, since cells and free segments have a kernel each. */
final class RobotSimulator<G> implements Simulator<G> {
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
    public List<Evaluation> simulate(List<G> genomes, List<Maze> mazes) {
        Outcome[][] outcomes = new Outcome[genomes.size()][mazes.size()];
        for (Terrain terrain : List.of(cells, segments)) {
            int[] own = IntStream.range(0, mazes.size())
                    .filter(maze -> terrainOf(mazes.get(maze)) == terrain)
                    .toArray();
            if (own.length > 0) {
                List<Maze> ownMazes = Arrays.stream(own).mapToObj(mazes::get).toList();
                heat(terrain, genomes, ownMazes, (genome, maze, outcome) -> outcomes[genome][own[maze]] = outcome)
                        .run();
            }
        }
        return Arrays.stream(outcomes)
                .map(ofGenome -> new Evaluation(Arrays.asList(ofGenome)))
                .toList();
    }

    @Override
    public Trace trace(G genome, Maze maze) {
        List<Outcome> outcomes = new ArrayList<>();
        Terrain terrain = terrainOf(maze);
        Heat<G> heat = heat(terrain, List.of(genome), List.of(maze), (_, _, outcome) -> outcomes.add(outcome));
        Recorder recorder = new Recorder(world, maze, terrain, fleet);
        heat.runInFull(recorder::deciding);
        return new Trace(outcomes.getFirst(), recorder.finish());
    }

    private Heat<G> heat(Terrain terrain, List<G> genomes, List<Maze> mazes, Heat.Results results) {
        terrain.survey(mazes);
        return new Heat<>(new Course(world, rules, fleet, terrain), policy, genomes, mazes, results);
    }

    private Terrain terrainOf(Maze maze) {
        return maze instanceof CellMaze ? cells : segments;
    }
}
