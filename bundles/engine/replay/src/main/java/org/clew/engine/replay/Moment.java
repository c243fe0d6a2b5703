package org.clew.engine.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.clew.api.world.Frame;

/**
 * The step that a replay has reached.
 *
 * @param run the run that the replay follows, if any
 */
public record Moment(Optional<Path> run, Recording recording, int step) {

    /** What the agent has sensed up to its decision here, which in the last frame is the decision that led there. */
    public List<float[]> inputs() {
        List<Frame> frames = recording.frames();
        return frames.subList(0, Math.min(step + 1, frames.size())).stream()
                .map(Frame::inputs)
                .filter(inputs -> inputs.length > 0)
                .toList();
    }
}
