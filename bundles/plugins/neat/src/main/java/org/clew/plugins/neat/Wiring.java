package org.clew.plugins.neat;

import java.util.Arrays;

/**
 * A genome's enabled links in the form that a {@link Circuit} takes. A node's <em>row</em> is its place among the genome's
 * nodes, so that the hidden nodes of different genomes share rows.
 *
 * @param keys each link's target row and source row, in rising order, which is also the order of summing
 */
record Wiring(int rows, int[] keys, float[] weights) {
    private static final int ROW_BITS = 16;

    static Wiring of(NeatGenome genome, Nodes nodes) {
        int[] ids = genome.nodeIds(nodes);
        long[] links = new long[genome.links.length];
        int count = 0;
        for (Link link : genome.links) {
            if (link.enabled()) {
                long key = ((long) row(ids, nodes, link.to()) << ROW_BITS) | row(ids, nodes, link.from());
                links[count++] = (key << Integer.SIZE) | Integer.toUnsignedLong(Float.floatToIntBits(link.weight()));
            }
        }
        Arrays.sort(links, 0, count);
        int[] keys = new int[count];
        float[] weights = new float[count];
        int last = -1;
        for (int i = 0; i < count; i++) {
            int key = (int) (links[i] >> Integer.SIZE);
            // A file may link two nodes twice.
            if (last < 0 || keys[last] != key) {
                keys[++last] = key;
            }
            weights[last] += Float.intBitsToFloat((int) links[i]);
        }
        return new Wiring(ids.length, Arrays.copyOf(keys, last + 1), weights);
    }

    /** The least key of a link into this row. */
    static int firstKey(int target) {
        return target << ROW_BITS;
    }

    static int target(int key) {
        return key >>> ROW_BITS;
    }

    static int source(int key) {
        return key & ((1 << ROW_BITS) - 1);
    }

    private static int row(int[] ids, Nodes nodes, int id) {
        return id < nodes.firstHidden() ? id : Arrays.binarySearch(ids, nodes.firstHidden(), ids.length, id);
    }
}
