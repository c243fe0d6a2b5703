package org.clew.plugins.objectives;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.search.Direction;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "mazes-solved",
        summary = "The number of mazes solved. Higher is better.",
        source = "Shorten and Nitschke 2015, section 3.1")
public final class MazesSolved implements Plugin<Plugin.None, Objective> {
    @Override
    public Objective create(None parameters) {
        return new Task(Direction.MAXIMISE, Evaluation::solved);
    }
}
