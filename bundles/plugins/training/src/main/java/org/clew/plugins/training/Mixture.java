package org.clew.plugins.training;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.About;
import org.clew.api.BadInputException;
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
        id = "mixture",
        summary =
                "New mazes in every generation, from one source or several. Those that the population fails can stay.")
public final class Mixture implements Plugin<Mixture.Parameters, Training> {
    public record Parameters(
            @Param(
                    value = "They take turns to give a maze; naming one twice doubles its share.",
                    defaultValue = "[{generator: kruskal}]")
            List<MazeSource> sources,

            @Param(
                    value = "The number of mazes in a generation.",
                    defaultValue = "4",
                    min = 1,
                    max = MazeSource.MAX_COUNT)
            int count,

            @Param(
                    value = "The most mazes that stay because over half of the population failed them. The newest"
                            + " stay.",
                    defaultValue = "0",
                    min = 0,
                    max = MazeSource.MAX_COUNT)
            int keepFailed) {}

    @Override
    public Training create(Parameters parameters) {
        if (parameters.sources().isEmpty()) {
            throw new BadInputException("sources is empty: list at least one, such as [{generator: dfs, size: 10x10}]");
        }
        if (parameters.keepFailed() >= parameters.count()) {
            throw new BadInputException("keep-failed leaves no room for a new maze: make it less than count, which is "
                    + parameters.count());
        }
        return new Product(parameters.sources(), parameters.count(), parameters.keepFailed());
    }

    private record Product(List<MazeSource> sources, int count, int keepFailed) implements Training {
        @Override
        public List<Maze> first(Rng shared, Rng own) {
            return draw(count, own);
        }

        @Override
        public boolean changes() {
            return true;
        }

        @Override
        public List<Maze> next(List<Maze> current, List<Evaluation> population, Rng own) {
            List<Maze> failed = IntStream.range(0, keepFailed == 0 ? 0 : current.size())
                    .filter(maze -> mostFail(population, maze))
                    .mapToObj(current::get)
                    .toList();
            List<Maze> mazes = new ArrayList<>(failed.subList(Math.max(0, failed.size() - keepFailed), failed.size()));
            mazes.addAll(draw(count - mazes.size(), own));
            return mazes;
        }

        private static boolean mostFail(List<Evaluation> population, int maze) {
            long failures = population.stream()
                    .filter(member -> maze < member.outcomes().size()
                            && !member.outcomes().get(maze).solved())
                    .count();
            return 2 * failures > population.size();
        }

        /** Which sources give one more than the rest is left to chance. */
        private List<Maze> draw(int wanted, Rng random) {
            List<Maze> mazes = new ArrayList<>();
            int lucky = random.nextInt(sources.size());
            for (int turn = 0; turn < Math.min(wanted, sources.size()); turn++) {
                MazeSource source = sources.get((lucky + turn) % sources.size());
                int share = Math.ceilDiv(wanted - turn, sources.size());
                List<Maze> drawn = source.draw(share, random);
                for (int i = 0; i < share; i++) {
                    mazes.add(source.files().isEmpty() ? drawn.get(i) : random.pick(drawn));
                }
            }
            return mazes;
        }
    }
}
