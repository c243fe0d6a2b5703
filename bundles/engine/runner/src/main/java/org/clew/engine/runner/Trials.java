package org.clew.engine.runner;

import java.util.List;
import org.clew.api.maze.Maze;
import org.clew.api.world.Controller;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;

/** Tries a controller outside any experiment. */
public final class Trials {
    private Trials() {}

    /** Attempts each maze once, on all cores. */
    public static <G> List<Outcome> attempt(Controller<G> controller, List<Maze> mazes, int maxSteps) {
        Crew crew = new Crew();
        crew.release(Runtime.getRuntime().availableProcessors() - 1);
        return new Simulators<>(controller.world(), controller.agent(), new Rules(maxSteps, false), crew)
                .test(controller.genome(), mazes);
    }
}
