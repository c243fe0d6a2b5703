package org.clew.engine.replay;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.clew.api.Rng;
import org.clew.api.world.Baseline;
import org.clew.api.world.Brain;
import org.clew.api.world.Controller;
import org.clew.api.world.Signals;
import org.clew.api.world.Trace;
import org.clew.api.world.World;
import org.clew.engine.pictures.Landmarks;

/**
 * An agent that gives prepared answers, which is how a person drives in any world: after each key the attempt is
 * simulated again from its start, by the same code that simulates champions.
 */
public record Script(List<float[]> answers) implements Baseline {

    public Script {
        answers = List.copyOf(answers);
    }

    @Override
    public Brain begin(Signals signals, Rng random) {
        Iterator<float[]> next = answers.iterator();
        return (_, outputs) -> {
            if (next.hasNext()) {
                System.arraycopy(next.next(), 0, outputs, 0, outputs.length);
            }
        };
    }

    /** A driver who turns on the spot is not stuck. */
    @Override
    public boolean isRandom() {
        return true;
    }

    /** The attempt so far. It has an outcome only if the world has ended it. */
    public Recording record(String name, World world, Landmarks marks) {
        Controller<Baseline> controller = Controller.of(world, this);
        // One step more than there are answers tells an attempt that goes on from one that has ended.
        Trace trace = controller.trace(marks.maze(), answers.size() + 1);
        int frames = answers.size() + 1;
        return trace.frames().size() > frames
                ? Recording.of(name, controller, trace.frames().subList(0, frames), Optional.empty(), marks)
                : Recording.of(name, controller, trace.frames(), Optional.of(trace.outcome()), marks);
    }
}
