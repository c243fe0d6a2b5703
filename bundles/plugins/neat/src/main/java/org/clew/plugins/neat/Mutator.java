package org.clew.plugins.neat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.clew.api.Rng;

record Mutator(Mutations rates, Nodes nodes, Innovations innovations, Rng random) {
    /** How often two nodes are drawn before the search for a new link gives up. */
    private static final int TRIES = 20;
    /** The share of a split link's weight that leaves the new node, as in Lehman and Stanley's program. */
    private static final float SPLIT_OUT = 0.3f;

    static float uniform(double bound, Rng random) {
        return (float) ((2 * random.nextDouble() - 1) * bound);
    }

    NeatGenome mutate(NeatGenome genome) {
        if (random.chance(rates.addNode())) {
            return addNode(genome);
        }
        if (random.chance(rates.addLink())) {
            return addLink(genome);
        }
        Link[] links = genome.links.clone();
        if (random.chance(rates.weights())) {
            perturb(links);
        }
        if (random.chance(rates.toggle())) {
            toggle(links);
        }
        if (random.chance(rates.reenable())) {
            reenable(links);
        }
        return new NeatGenome(links);
    }

    NeatGenome addNode(NeatGenome genome) {
        List<Link> links = new ArrayList<>(Arrays.asList(genome.links));
        List<Link> candidates = links.stream()
                .filter(link -> link.enabled() && link.from() != Nodes.BIAS)
                .toList();
        int[] ids = genome.nodeIds(nodes);
        if (candidates.isEmpty() || ids.length - nodes.firstHidden() >= Nodes.MAX_HIDDEN) {
            return genome;
        }
        Link split = random.pick(candidates);
        int node = innovations.node(split, ids);
        links.set(links.indexOf(split), split.withEnabled(false));
        links.add(link(split.from(), node, 1));
        links.add(link(node, split.to(), SPLIT_OUT * split.weight()));
        return NeatGenome.of(links);
    }

    NeatGenome addLink(NeatGenome genome) {
        int[] ids = genome.nodeIds(nodes);
        int neurons = ids.length - nodes.firstOutput();
        boolean recurrent = random.chance(rates.recurrent());
        for (int attempt = 0; attempt < TRIES; attempt++) {
            int to = ids[nodes.firstOutput() + random.nextInt(neurons)];
            int from = recurrent ? ids[nodes.firstOutput() + random.nextInt(neurons)] : ids[random.nextInt(ids.length)];
            if (!isLinked(genome, from, to) && leadsTo(genome, ids, to, from) == recurrent) {
                List<Link> links = new ArrayList<>(Arrays.asList(genome.links));
                links.add(link(from, to, uniform(1, random)));
                return NeatGenome.of(links);
            }
        }
        return genome;
    }

    private Link link(int from, int to, float weight) {
        return new Link(innovations.number(from, to), from, to, weight, true);
    }

    private static boolean isLinked(NeatGenome genome, int from, int to) {
        for (Link link : genome.links) {
            if (link.from() == from && link.to() == to) {
                return true;
            }
        }
        return false;
    }

    /** Disabled links count too, since they may come back. */
    private boolean leadsTo(NeatGenome genome, int[] ids, int start, int end) {
        if (end < nodes.firstOutput()) {
            return false;
        }
        boolean[] reached = new boolean[ids.length];
        reached[Arrays.binarySearch(ids, start)] = true;
        for (boolean growing = true; growing; ) {
            growing = false;
            for (Link link : genome.links) {
                if (link.from() >= nodes.firstOutput() && reached[Arrays.binarySearch(ids, link.from())]) {
                    int target = Arrays.binarySearch(ids, link.to());
                    growing |= !reached[target];
                    reached[target] = true;
                }
            }
        }
        return reached[Arrays.binarySearch(ids, end)];
    }

    private void perturb(Link[] links) {
        for (int i = 0; i < links.length; i++) {
            float base = rates.replace() > 0 && random.chance(rates.replace()) ? 0 : links[i].weight();
            double weight = base + uniform(rates.noise(), random);
            links[i] = links[i].withWeight((float) Math.clamp(weight, 0 - rates.limit(), rates.limit()));
        }
    }

    /** A node's last way out stays, or all that feeds the node would be cut off. */
    private void toggle(Link[] links) {
        int chosen = random.nextInt(links.length);
        Link link = links[chosen];
        int waysOut = 0;
        for (Link other : links) {
            waysOut += other.enabled() && other.from() == link.from() ? 1 : 0;
        }
        links[chosen] = link.withEnabled(!link.enabled() || waysOut == 1);
    }

    private static void reenable(Link[] links) {
        for (int i = 0; i < links.length; i++) {
            if (!links[i].enabled()) {
                links[i] = links[i].withEnabled(true);
                return;
            }
        }
    }
}
