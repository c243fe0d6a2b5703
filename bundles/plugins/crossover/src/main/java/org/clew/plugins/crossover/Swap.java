package org.clew.plugins.crossover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.clew.api.Rng;
import org.clew.api.genome.Layout.Span;
import org.clew.api.genome.Weights;
import org.clew.api.search.Crossover.Children;

/** Every crossover here exchanges some spans of weights between the parents. */
final class Swap {
    private Swap() {}

    static Children<Weights> spans(Weights first, Weights second, List<Span> spans) {
        return new Children<>(graft(first, second, spans), graft(second, first, spans));
    }

    /** Cuts at so many different places, or at all if there are fewer, and exchanges every second piece. */
    static Children<Weights> betweenCuts(Weights first, Weights second, int points, Rng random) {
        int gaps = first.size() - 1;
        int[] cuts = Arrays.copyOf(random.permutation(gaps), Math.min(points, gaps));
        Arrays.sort(cuts);
        List<Span> pieces = new ArrayList<>();
        for (int cut = 0; cut < cuts.length; cut += 2) {
            pieces.add(new Span(cuts[cut] + 1, cut + 1 < cuts.length ? cuts[cut + 1] + 1 : first.size()));
        }
        return spans(first, second, pieces);
    }

    private static Weights graft(Weights stock, Weights donor, List<Span> spans) {
        return stock.edit(values -> {
            for (Span span : spans) {
                for (int i = span.from(); i < span.to(); i++) {
                    values[i] = donor.get(i);
                }
            }
        });
    }
}
