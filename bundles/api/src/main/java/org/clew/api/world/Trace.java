package org.clew.api.world;

import java.util.List;

/**
 * A recorded attempt.
 *
 * @param frames one for each step, showing the agent as it decides, and a last one for where it ended
 */
public record Trace(Outcome outcome, List<Frame> frames) {

    /** Recording stops after this many frames, while the attempt goes on. */
    public static final int MAX_FRAMES = 1_000_000;
}
