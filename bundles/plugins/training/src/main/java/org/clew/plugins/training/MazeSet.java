package org.clew.plugins.training;

import java.util.List;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;
import org.clew.api.search.Training;
import org.clew.api.world.Evaluation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "maze-set",
        summary = "A set of mazes, generated or from files: fixed, or new in every generation.",
        source = "Němeček 2021, sections 2.4.3 and 3.3",
        isDefault = true)
public final class MazeSet implements Plugin<MazeSet.Parameters, Training> {

    public record Parameters(
            @Inline MazeSource source,

            @Param(value = "The number of generated mazes.", defaultValue = "3", min = 1, max = MazeSource.MAX_COUNT)
            int count,

            @Param(value = "Whether every generation gets new mazes.", defaultValue = "false")
            boolean regenerate,

            @Param(value = "Whether each repetition gets fixed mazes of its own.", defaultValue = "false")
            boolean redraw) {}

    @Override
    public Training create(Parameters parameters) {
        if (!parameters.source().files().isEmpty() && (parameters.regenerate() || parameters.redraw())) {
            throw new BadInputException("mazes from files cannot be regenerated or redrawn: leave out 'files', or set '"
                    + (parameters.regenerate() ? "regenerate" : "redraw") + "' to false");
        }
        return new Training() {
            @Override
            public List<Maze> first(Rng shared, Rng own) {
                return parameters.source().draw(parameters.count(), changes() || parameters.redraw() ? own : shared);
            }

            @Override
            public boolean changes() {
                return parameters.regenerate();
            }

            @Override
            public List<Maze> next(List<Maze> current, List<Evaluation> population, Rng own) {
                return parameters.source().draw(parameters.count(), own);
            }
        };
    }
}
