package org.clew.plugins.neat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.clew.api.genome.Genome;
import org.jspecify.annotations.Nullable;

/** A list of links in order of innovation. A hidden node exists by having a link. */
public final class NeatGenome implements Genome {
    /** Not to be changed. */
    final Link[] links;

    NeatGenome(Link[] links) {
        this.links = links;
    }

    static NeatGenome of(List<Link> links) {
        Link[] sorted = links.toArray(Link[]::new);
        Arrays.sort(sorted, Comparator.comparingInt(Link::innovation));
        return new NeatGenome(sorted);
    }

    /** The ids of all nodes, the fixed ones included, in rising order. */
    int[] nodeIds(Nodes nodes) {
        int count = nodes.firstHidden();
        int[] ids = new int[count + 2 * links.length];
        for (int id = 0; id < count; id++) {
            ids[id] = id;
        }
        for (Link link : links) {
            count = insert(ids, count, nodes, link.from());
            count = insert(ids, count, nodes, link.to());
        }
        return Arrays.copyOf(ids, count);
    }

    private static int insert(int[] ids, int count, Nodes nodes, int id) {
        int place = id < nodes.firstHidden() ? -1 : -1 - Arrays.binarySearch(ids, nodes.firstHidden(), count, id);
        if (place < 0) {
            return count;
        }
        System.arraycopy(ids, place, ids, place + 1, count - place);
        ids[place] = id;
        return count + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NeatGenome genome && Arrays.equals(links, genome.links);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(links);
    }

    @Override
    public String toString() {
        return Arrays.toString(links);
    }
}
