package org.clew.plugins.memetic;

import java.util.List;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Training;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "teachers",
        summary =
                "Evolves teachers, lets them walk mazes, and labels all that they see with the action toward the goal.",
        source = "Němeček 2021, section 2.5.1",
        isDefault = true)
public final class Teachers implements Plugin<Teachers.Parameters, Lessons> {
    public record Parameters(
            @Param(value = "The number of teachers.", defaultValue = "10", min = 1, max = 1000)
            int count,

            @Param("Evolves each teacher.") Algorithm<Weights> algorithm,

            @Param(value = "The mazes that teachers evolve on.", defaultValue = "{count: 3, regenerate: true}")
            Training training,

            @Param(value = "The budget of each teacher's evolution.", defaultValue = "100000", min = 1)
            long simulations,

            @Param("The mazes that every teacher then walks.")
            Walks walks) {}

    public record Walks(
            @Inline MazeSource source,

            @Param(value = "The number of generated mazes.", defaultValue = "100", min = 1, max = 10_000)
            int count,

            @Param(
                    value = "The share of the mazes whose rows are kept for validation.",
                    defaultValue = "0.2",
                    min = 0,
                    max = 0.9)
            double validation) {}

    @Override
    public Lessons create(Parameters parameters) {
        return stage -> {
            Walks walks = parameters.walks();
            List<Maze> mazes = walks.source().draw(walks.count(), stage.random());
            int heldOut = (int) (mazes.size() * walks.validation());
            Tally training = new Tally();
            Tally validation = new Tally();
            for (int i = 0; i < parameters.count(); i++) {
                Weights teacher = stage.evolve(parameters.algorithm(), parameters.training(), parameters.simulations());
                for (int maze = 0; maze < mazes.size(); maze++) {
                    (maze < heldOut ? validation : training).add(stage.trace(teacher, mazes.get(maze)));
                }
            }
            Lessons.Data data = new Lessons.Data(training.rows(), validation.rows());
            if (data.training().counts().length == 0) {
                throw new BadInputException("the teachers' walks gave nothing to learn from: use mazes that can be"
                        + " solved, in a world that knows the best action, such as grid");
            }
            return data;
        };
    }
}
