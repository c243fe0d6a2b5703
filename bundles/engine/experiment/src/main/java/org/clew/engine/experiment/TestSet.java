package org.clew.engine.experiment;

import java.util.List;
import org.clew.api.maze.Maze;

/** Drawn test mazes, and how to test on them. */
public record TestSet(String name, List<Maze> mazes, int maxSteps, boolean alongTheWay) {}
