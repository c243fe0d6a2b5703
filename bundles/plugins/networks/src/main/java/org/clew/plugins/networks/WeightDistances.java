package org.clew.plugins.networks;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Layout.Span;
import org.clew.api.genome.Weights;

/**
 * The distance of section 2.4.7.1 in Němeček 2021. Each lane holds one of the other genomes, so every sum has the same
 * order at any vector width.
 */
final class WeightDistances implements Distances {
    private static final int TILE = 4 * WIDTH;

    private final List<Span> layers;
    private final float[] scales;
    private final int size;

    /** By tile of genomes, then weight, then genome in the tile. */
    private final float[] table;

    private final float[] row;

    /** The scales are what each layer's sum of absolute differences is multiplied by. */
    WeightDistances(List<Span> layers, float[] scales, List<Weights> genomes) {
        this.layers = layers;
        this.scales = scales;
        size = layers.getLast().to();
        row = new float[Math.ceilDiv(genomes.size(), TILE) * TILE];
        table = new float[Math.multiplyExact(row.length, size)];
        for (int member = 0; member < genomes.size(); member++) {
            Weights genome = genomes.get(member);
            for (int weight = 0, at = start(member); weight < size; weight++) {
                table[at + weight * TILE] = genome.get(weight);
            }
        }
    }

    @Override
    public float[] after(int member) {
        int first = (member + 1) / TILE * TILE;
        Arrays.fill(row, first, row.length, 0);
        for (int others = first; others < row.length; others += TILE) {
            for (int layer = 0; layer < scales.length; layer++) {
                addLayer(start(member), others, layers.get(layer), scales[layer]);
            }
        }
        return row;
    }

    private int start(int member) {
        return member / TILE * TILE * size + member % TILE;
    }

    private void addLayer(int own, int others, Span layer, float scale) {
        int tile = others * size;
        FloatVector a = FloatVector.zero(FLOATS);
        FloatVector b = a;
        FloatVector c = a;
        FloatVector d = a;
        for (int at = layer.from() * TILE, end = layer.to() * TILE; at < end; at += TILE) {
            FloatVector x = FloatVector.broadcast(FLOATS, table[own + at]);
            a = x.sub(FloatVector.fromArray(FLOATS, table, tile + at)).abs().add(a);
            b = x.sub(FloatVector.fromArray(FLOATS, table, tile + at + WIDTH))
                    .abs()
                    .add(b);
            c = x.sub(FloatVector.fromArray(FLOATS, table, tile + at + 2 * WIDTH))
                    .abs()
                    .add(c);
            d = x.sub(FloatVector.fromArray(FLOATS, table, tile + at + 3 * WIDTH))
                    .abs()
                    .add(d);
        }
        a.mul(scale).add(FloatVector.fromArray(FLOATS, row, others)).intoArray(row, others);
        b.mul(scale).add(FloatVector.fromArray(FLOATS, row, others + WIDTH)).intoArray(row, others + WIDTH);
        c.mul(scale).add(FloatVector.fromArray(FLOATS, row, others + 2 * WIDTH)).intoArray(row, others + 2 * WIDTH);
        d.mul(scale).add(FloatVector.fromArray(FLOATS, row, others + 3 * WIDTH)).intoArray(row, others + 3 * WIDTH);
    }
}
