package org.clew.plugins.neat;

import org.clew.api.Param;

/** Stanley and Miikkulainen's distance between genomes, not divided by the genomes' size. */
public record Compatibility(
        @Param(value = "The distance for each link that one genome lacks.", defaultValue = "1", min = 0, max = 1000)
        double disjoint,

        @Param(value = "The same for links newer than all of the other's.", defaultValue = "1", min = 0, max = 1000)
        double excess,

        @Param(value = "The factor on shared links' mean weight difference.", defaultValue = "3", min = 0, max = 1000)
        double weight) {
    double distance(NeatGenome one, NeatGenome other) {
        return distance(one, other, Double.POSITIVE_INFINITY);
    }

    /** The distance if it is under the limit, and otherwise some value that is not. */
    double distance(NeatGenome one, NeatGenome other, double limit) {
        Link[] a = one.links;
        Link[] b = other.links;
        if (Math.min(disjoint, excess) * Math.abs(a.length - b.length) >= limit) {
            return limit;
        }
        int i = 0;
        int j = 0;
        int shared = 0;
        double difference = 0;
        while (i < a.length && j < b.length) {
            if (a[i].innovation() == b[j].innovation()) {
                difference += Math.abs(a[i++].weight() - b[j++].weight());
                shared++;
            } else if (disjoint * (i + j - 2 * shared + 1) >= limit) {
                return limit;
            } else if (a[i].innovation() < b[j].innovation()) {
                i++;
            } else {
                j++;
            }
        }
        return disjoint * (i + j - 2 * shared)
                + excess * (a.length - i + b.length - j)
                + weight * difference / Math.max(1, shared);
    }
}
