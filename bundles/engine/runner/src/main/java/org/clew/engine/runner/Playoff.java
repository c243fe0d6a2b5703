package org.clew.engine.runner;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.clew.api.genome.Genome;
import org.clew.api.maze.Maze;
import org.clew.api.search.Individual;
import org.clew.api.search.Objective;
import org.clew.api.search.Population;
import org.clew.engine.store.Budget;
import org.clew.engine.store.Spent;

/** Chooses the champion from the final population on the selection set, and pays for that from the budget. */
record Playoff(Evolution evolution, Objective objective, List<Maze> mazes) {

    /** The champion, with its score in training, and all that the run has spent. */
    record Result(Champion champion, Spent spent) {}

    /** What training must leave of the budget: enough for the finalists, or for one member until there is one. */
    Spent reserve() {
        if (mazes.isEmpty()) {
            return Spent.NOTHING;
        }
        return cost(
                evolution.spent().generations() == 0 ? 1 : evolution.search().finalists(), 0);
    }

    /** A warning if it would leave training less than half the budget. */
    Optional<String> excess(Budget budget) {
        return Optional.of(reserve())
                .filter(reserve -> 2 * budget.used(reserve) > budget.limit())
                .map(reserve -> String.format(
                        Locale.ROOT,
                        "training ended after %,d of %s, to leave enough for %,d members on %,d selection mazes. Use"
                                + " fewer of those, or a larger budget.",
                        budget.used(evolution.spent()),
                        budget,
                        reserve.evaluations(),
                        mazes.size()));
    }

    Result decide(Budget budget) {
        if (mazes.isEmpty()) {
            return new Result(evolution.champion(), evolution.spent());
        }
        List<Individual<Genome>> entrants = entrants(budget);
        List<Individual<Genome>> tried =
                evolution.simulate(entrants.stream().map(Individual::genome).toList(), mazes);
        Genome chosen = Champion.among(tried, objective).genome();
        long steps =
                tried.stream().mapToLong(member -> member.evaluation().steps()).sum();
        return new Result(
                Champion.among(
                        entrants.stream()
                                .filter(member -> member.genome().equals(chosen))
                                .toList(),
                        objective),
                evolution.spent().plus(cost(entrants.size(), steps)));
    }

    /** If the population grew in its last generation, or has yet to shrink, only as many of its best take part as the budget has room for. */
    private List<Individual<Genome>> entrants(Budget budget) {
        List<Individual<Genome>> members = evolution.search().population();
        long room = (budget.limit() - budget.used(evolution.spent())) / budget.used(cost(1, 0));
        if (room >= members.size()) {
            return members;
        }
        double[] scores = members.stream()
                .mapToDouble(member -> objective.score(member.evaluation()))
                .toArray();
        return new Population<>(members, scores, objective.direction())
                .best((int) room)
                .members();
    }

    private Spent cost(int members, long steps) {
        return new Spent(0, members, (long) members * mazes.size(), steps);
    }
}
