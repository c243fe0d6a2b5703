package org.clew.engine.experiment;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Rng;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Objective;
import org.clew.api.search.Training;
import org.clew.api.world.Baseline;
import org.clew.api.world.Rules;
import org.clew.api.world.World;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.store.Budget;

/** The keys of an experiment file that make up one configuration. */
public record Recipe(
        @Param(value = "Where all random numbers come from.", defaultValue = "1")
        long seed,

        @Param(value = "How often each configuration is run.", defaultValue = "15", min = 1, max = Experiment.MAX_RUNS)
        int repetitions,

        @Param(value = "How long a run may go on.", defaultValue = "{evaluations: " + Budget.DEFAULT_EVALUATIONS + "}")
        Budget budget,

        @Param("How the agent senses and moves.") World world,
        @Param("The mazes to learn on.") Training training,
        @Param("How a genome becomes an agent.") Architecture<Genome> architecture,
        @Param("What the search strives for.") Objective objective,
        @Param("How to search.") Algorithm<Genome> algorithm,

        @Param("Mazes on which the champion is chosen from the final population, paid for from the budget.")
        Optional<SelectionMazes> selection,

        @Param("Sets of mazes on which each champion is tested. They play no part in training.")
        Map<String, TestMazes> tests) {

    /** The declarations of these keys. */
    public static final ValueType.Group DECLARATION = ValueType.Group.of(Recipe.class);

    /** The keys of a selection set. */
    public record SelectionMazes(
            @Inline MazeSource source,

            @Param(value = "The number of generated mazes.", defaultValue = "100", min = 1, max = MazeSource.MAX_COUNT)
            int count) {}

    /** The keys of a test set. */
    public record TestMazes(
            @Inline MazeSource source,

            @Param(value = "The number of generated mazes.", defaultValue = "100", min = 1, max = MazeSource.MAX_COUNT)
            int count,

            @Param(value = "The step limit, if not the world's.", min = 1, max = Rules.MAX_STEPS)
            Optional<Integer> maxSteps,

            @Param(value = "Whether to test the champions saved along the way too.", defaultValue = "false")
            boolean alongTheWay,

            @Param(value = "Baselines for reports to show beside the world's own.", defaultValue = "[]")
            List<Baseline> baselines) {

        /** The mazes, which do not depend on the set's name or step limit. */
        public List<Maze> draw(long seed) {
            return source.draw(count, Rng.of(seed, "test", source.size().toString()));
        }
    }

    public Model<Genome> model() {
        return architecture.model(world.signals(architecture.hasMemory()));
    }

    /** The generator of the training mazes that all repetitions share. */
    public Rng sharedMazeRandom() {
        return Rng.of(seed, "training");
    }

    /** The generator of a repetition's own training mazes. */
    public Rng ownMazeRandom(int repetition) {
        return Rng.of(seed, "training", Integer.toString(repetition));
    }

    /** A run's generator. It does not depend on the configuration, and so not on which others there are. */
    public Rng searchRandom(int repetition) {
        return Rng.of(seed, "search", Integer.toString(repetition));
    }
}
