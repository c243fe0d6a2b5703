package org.clew.plugins.robot;

import java.util.Map;
import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.world.Agent;
import org.clew.api.world.Rules;
import org.clew.api.world.Signals;
import org.clew.api.world.Simulator;
import org.clew.api.world.World;

record RobotWorld(int maxSteps, Body body, Sensors sensors, float cellSize, float goalRadius, int samples)
        implements World {
    @Override
    public Signals signals(boolean memory) {
        Map<String, Double> constants = Map.of(
                "speed", (double) body.speed(),
                "turn", (double) body.turn(),
                "radius", (double) body.radius(),
                "range", (double) sensors.range(),
                "cell-size", (double) cellSize,
                "goal-radius", (double) goalRadius);
        return new Signals(sensors.inputs(), body.outputs(), false, constants);
    }

    @Override
    public String baseline() {
        return "wall-follower";
    }

    @Override
    public void check(Maze maze) {
        switch (maze) {
            case CellMaze _ -> {
                if (2 * body.radius() >= cellSize || 2 * body.speed() > cellSize) {
                    throw new BadInputException("a robot with radius " + body.radius() + " and speed " + body.speed()
                            + " does not fit cells of " + cellSize + ": make cell-size more than twice each of them");
                }
            }
            case SegmentMaze segments -> {
                Point start = segments.start();
                if (segments.walls().stream()
                        .anyMatch(wall -> start.distanceTo(wall.nearestTo(start)) < body.radius())) {
                    throw new BadInputException("the start is nearer to a wall than the robot's radius of "
                            + body.radius() + ", so it cannot move: move the start or lower the radius");
                }
            }
        }
    }

    @Override
    public float behaviourScale(Maze maze) {
        return maze instanceof CellMaze ? cellSize : 1;
    }

    @Override
    public <G> Simulator<G> simulator(Agent<G> agent, Rules rules) {
        return new RobotSimulator<>(this, agent, rules);
    }
}
