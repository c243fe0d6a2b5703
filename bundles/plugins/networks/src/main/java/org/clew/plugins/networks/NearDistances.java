package org.clew.plugins.networks;

import java.util.Arrays;
import java.util.List;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.jspecify.annotations.Nullable;

/** {@link WeightDistances} that, when asked only for neighbours, measures only the pairs that {@link Sketches} leave. */
final class NearDistances implements Distances {
    /** Measuring one pair costs about as much as this many places of a whole row. */
    private static final int PAIR_COST = 8;

    private final List<Weights> genomes;
    private final List<Layout.Span> layers;
    private final float[] scales;
    private final int[] suspects;
    private final float[] row;
    private @Nullable Sketches sketches;
    private @Nullable WeightDistances rows;

    NearDistances(Layout layout, LayerParameters.Metric metric, List<Weights> genomes) {
        this.genomes = genomes;
        layers = layout.layerSpans();
        scales = new float[layers.size()];
        for (int i = 0; i < scales.length; i++) {
            int weights = metric == LayerParameters.Metric.WEIGHT_MEAN
                    ? layers.get(i).to() - layers.get(i).from()
                    : 1;
            scales[i] = 1f / (weights * layers.size());
        }
        suspects = new int[genomes.size()];
        row = new float[genomes.size()];
    }

    @Override
    public float[] after(int member) {
        if (rows == null) {
            rows = new WeightDistances(layers, scales, genomes);
        }
        return rows.after(member);
    }

    @Override
    public float[] near(int member, float radius) {
        if (sketches == null) {
            sketches = new Sketches(genomes, layers, scales);
        }
        int count = sketches.suspects(member, radius, suspects);
        if (count * PAIR_COST > row.length) {
            return after(member);
        }
        Arrays.fill(row, member + 1, row.length, Float.POSITIVE_INFINITY);
        for (int i = 0; i < count; i++) {
            row[suspects[i]] = between(genomes.get(member), genomes.get(suspects[i]));
        }
        return row;
    }

    /** In the order of a row's sums, so that both give the same bits. */
    private float between(Weights one, Weights other) {
        float distance = 0;
        for (int layer = 0; layer < scales.length; layer++) {
            float sum = 0;
            for (int i = layers.get(layer).from(), end = layers.get(layer).to(); i < end; i++) {
                sum += Math.abs(one.get(i) - other.get(i));
            }
            distance += sum * scales[layer];
        }
        return distance;
    }
}
