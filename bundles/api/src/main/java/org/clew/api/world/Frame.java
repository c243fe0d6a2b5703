package org.clew.api.world;

import java.util.List;
import org.clew.api.maze.Point;

/**
 * One moment of an attempt.
 *
 * @param heading the direction faced, in degrees from +x toward +y
 * @param rays where each of the agent's distance sensors ends
 * @param inputs what the agent senses here; empty in the last frame
 * @param outputs what it answers; empty in the last frame
 * @param advice the index of the output that a guide with a map would choose, or -1 if the world has no such guide
 */
public record Frame(Point position, float heading, List<Point> rays, float[] inputs, float[] outputs, int advice) {
    /** A frame of a world that has no guide. */
    public Frame(Point position, float heading, List<Point> rays, float[] inputs, float[] outputs) {
        this(position, heading, rays, inputs, outputs, -1);
    }
}
