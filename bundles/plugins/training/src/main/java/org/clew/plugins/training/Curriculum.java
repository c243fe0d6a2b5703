package org.clew.plugins.training;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Measured;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.Stateful;
import org.clew.api.maze.Maze;
import org.clew.api.search.Training;
import org.clew.api.world.Evaluation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "curriculum",
        summary =
                "Goes through sets of mazes from easy to hard, and moves on when the population solves enough of them.",
        source = "Bengio, Louradour, Collobert and Weston 2009, Curriculum Learning")
public final class Curriculum implements Plugin<Curriculum.Parameters, Training> {
    public record Parameters(
            @Param("The sets in order. The last lasts to the end of the run.")
            List<Training> stages,

            @Param(
                    value = "The share of its attempts that the population must solve to move on.",
                    defaultValue = "0.9",
                    min = 0,
                    max = 1)
            double pass,

            @Param(
                    value = "For how many generations in a row it must do so.",
                    defaultValue = "3",
                    min = 1,
                    max = 1_000_000)
            int streak,

            @Param(
                    value = "If given, every stage lasts so many generations, however the population does.",
                    min = 1,
                    max = 1_000_000)
            Optional<Integer> generations) {}

    @Override
    public Training create(Parameters parameters) {
        if (parameters.stages().isEmpty()) {
            throw new BadInputException("stages is empty: list at least one set, such as [{size: 5x5}, {size: 10x10}]");
        }
        return new Course(parameters);
    }

    record Progress(int stage, int passes) {}

    private static final class Course implements Training, Stateful, Measured {
        private final Parameters parameters;
        private Progress progress = new Progress(0, 0);

        Course(Parameters parameters) {
            this.parameters = parameters;
        }

        @Override
        public List<Maze> first(Rng shared, Rng own) {
            return parameters.stages().getFirst().first(shared, own);
        }

        @Override
        public boolean changes() {
            return true;
        }

        @Override
        public List<Maze> next(List<Maze> current, List<Evaluation> population, Rng own) {
            int stage = progress.stage();
            boolean passed = parameters.generations().isPresent() || solvedShare(population) >= parameters.pass();
            int passes = passed ? progress.passes() + 1 : 0;
            if (passes >= parameters.generations().orElse(parameters.streak())
                    && stage + 1 < parameters.stages().size()) {
                progress = new Progress(stage + 1, 0);
                return parameters.stages().get(stage + 1).first(own, own);
            }
            progress = new Progress(stage, passes);
            Training training = parameters.stages().get(stage);
            return training.changes() ? training.next(current, population, own) : current;
        }

        private static double solvedShare(List<Evaluation> population) {
            return population.stream()
                    .mapToDouble(member ->
                            member.solved() / (double) member.outcomes().size())
                    .average()
                    .orElse(0);
        }

        @Override
        public Map<String, Double> measures() {
            return Map.of("stage", progress.stage() + 1.0);
        }

        @Override
        public Record save() {
            return progress;
        }

        @Override
        public void restore(Saved saved) {
            progress = saved.as(Progress.class);
        }
    }
}
