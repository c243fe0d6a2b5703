package org.clew.engine.replay;

import org.clew.api.maze.Maze;

/** A maze as views hand it to each other. It may have been generated or edited, and have no file. */
public record NamedMaze(String name, Maze maze) {}
