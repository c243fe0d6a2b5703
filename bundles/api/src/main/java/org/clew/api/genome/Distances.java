package org.clew.api.genome;

import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** The distances within a list of genomes, a row at a time. */
public interface Distances {

    /**
     * The distances from one member to those after it in the list, at their own indices. The rest of the array means
     * nothing, and the next call may overwrite it.
     */
    float[] after(int member);

    /** Like {@link #after}, for a caller to whom all distances from the radius up are alike. Those may be any such number. */
    default float[] near(int member, float radius) {
        return after(member);
    }

    /** Measures one pair at a time. */
    static <G> Distances pairwise(List<G> genomes, ToDoubleBiFunction<G, G> distance) {
        float[] row = new float[genomes.size()];
        return member -> {
            for (int other = member + 1; other < row.length; other++) {
                row[other] = (float) distance.applyAsDouble(genomes.get(member), genomes.get(other));
            }
            return row;
        };
    }
}
