package org.clew.plugins.es;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.Param;
import org.clew.api.genome.Weights;
import org.clew.api.search.Direction;
import org.clew.api.search.Population;

/** The successive halving of Jamieson and Talwalkar 2016, "Non-stochastic Best Arm Identification and Hyperparameter Optimization". */
public record Race(
        @Param(
                value = "The searches that begin, each from a network of its own.",
                defaultValue = "1",
                min = 1,
                max = 1000)
        int starts,

        @Param(
                value = "The generations after which the worse half is dropped, again and again.",
                defaultValue = "100",
                min = 1,
                max = 1e9)
        int round,

        @Param(
                value = "The searches that are never dropped. A selection set can choose the champion among them.",
                defaultValue = "1",
                min = 1,
                max = 1000)
        int finalists) {

    /**
     * The searches that go on after a generation.
     *
     * @param standing the fitness of each search's average network in that generation
     */
    List<Descent> judge(List<Descent> searches, Population<Weights> standing) {
        int inRound = (searches.getFirst().age() - 1) % round + 1;
        double sign = standing.direction() == Direction.MINIMISE ? 1 : -1;
        // The later half of a round says more of where a search is heading.
        List<Descent> tallied = IntStream.range(0, searches.size())
                .mapToObj(i -> searches.get(i)
                        .withCost(2 * inRound > round ? searches.get(i).cost() + sign * standing.fitness()[i] : 0))
                .toList();
        if (inRound < round) {
            return tallied;
        }
        return tallied.stream()
                .sorted(Comparator.comparingDouble(Descent::cost))
                .limit(Math.max(finalists, Math.ceilDiv(tallied.size(), 2)))
                .map(search -> search.withCost(0))
                .toList();
    }
}
