package org.clew.plugins.networks;

import java.util.List;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;

record LayeredModel(Signals signals, Layout layout, Normal initialWeights, LayerParameters.Metric metric)
        implements Model<Weights> {

    record Stored(float[] weights) {}

    @Override
    public Policy<Weights> policy(int lanes) {
        return new LayeredPolicy(layout, lanes);
    }

    @Override
    public Weights random(Rng random) {
        return initialWeights.sample(layout, random);
    }

    @Override
    public Distances distances(List<Weights> genomes) {
        return new NearDistances(layout, metric, genomes);
    }

    @Override
    public Record store(Weights genome) {
        return new Stored(genome.toArray());
    }

    @Override
    public Weights load(Saved stored) {
        return Weights.of(layout, stored.as(Stored.class).weights());
    }

    @Override
    public Graph graph(Weights genome, List<float[]> steps) {
        return LayeredGraph.of(signals, genome, steps);
    }
}
