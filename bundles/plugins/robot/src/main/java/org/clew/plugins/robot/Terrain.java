package org.clew.plugins.robot;

import java.util.List;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;

/** The walls around the robots of a {@link Fleet}, for one kind of maze. */
sealed interface Terrain permits CellTerrain, SegmentTerrain {
    /** Takes the mazes that {@link #begin} numbers. */
    void survey(List<Maze> mazes);

    /** Sets a robot's place, heading and goal for a new attempt. */
    void begin(int lane, int maze);

    void move(int from, int to);

    /** Fills the rangefinders' inputs. */
    void sense(int running);

    /** Cancels each move whose robot is too near a wall once this share of it is done. */
    void block(int running, float share);

    /** The least x and y at which {@link #follow} need not be called. */
    float low();

    /** The least x and y above {@link #low} at which {@link #follow} must be called. */
    float high();

    /** Catches up with a robot that has moved. */
    void follow(int lane);

    /** A robot's place in the whole maze, in the world's units. */
    Point position(int lane);

    /** How far from the goal the attempt remained at best, in the maze's own units. */
    float shortfall(int lane);
}
