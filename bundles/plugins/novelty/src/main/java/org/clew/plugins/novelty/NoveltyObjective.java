package org.clew.plugins.novelty;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.Stateful;
import org.clew.api.search.Archive;
import org.clew.api.search.Direction;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;

final class NoveltyObjective implements Objective, Archive, Measured, Stateful {
    private final double reward;
    private final Novelty.Parameters parameters;
    private final List<float[]> archive = new ArrayList<>();
    private Threshold threshold;
    /** Only a cache: it follows from the archive and the group that is being scored. */
    private Neighbours neighbours;

    record State(List<float[]> archive, Threshold threshold) {}

    NoveltyObjective(Novelty.Parameters parameters, double reward) {
        this.parameters = parameters;
        this.reward = reward;
        threshold = new Threshold(parameters.threshold(), 0, 0, 0);
        neighbours = new Neighbours(0, parameters.neighbours());
    }

    @Override
    public Direction direction() {
        return Direction.MAXIMISE;
    }

    @Override
    public double score(Evaluation evaluation) {
        return evaluation.solved();
    }

    @Override
    public double[] fitness(List<Evaluation> group) {
        if (group.isEmpty()) {
            return new double[0];
        }
        double[] fitness = neighboursFor(group.getFirst()).sparseness(group);
        for (int member = 0; reward > 0 && member < fitness.length; member++) {
            fitness[member] += reward * group.get(member).solved();
        }
        return fitness;
    }

    @Override
    public void remember(List<Evaluation> batch) {
        for (Evaluation evaluation : batch) {
            Neighbours known = neighboursFor(evaluation);
            boolean novel = known.distanceToArchive(evaluation) > threshold.value();
            if (novel) {
                archive.add(Neighbours.behaviour(evaluation));
                known.archive(archive.getLast());
            }
            threshold = threshold.after(novel, parameters.round());
        }
    }

    /** Behaviours on another number of mazes cannot be compared, so that part of the archive is left out. */
    private Neighbours neighboursFor(Evaluation evaluation) {
        int length = Neighbours.length(evaluation);
        if (neighbours.length() != length) {
            neighbours = new Neighbours(length, parameters.neighbours());
            archive.stream().filter(kept -> kept.length == length).forEach(neighbours::archive);
        }
        return neighbours;
    }

    @Override
    public boolean needsBehaviour() {
        return true;
    }

    @Override
    public List<float[]> behaviours() {
        return Collections.unmodifiableList(archive);
    }

    @Override
    public Map<String, Double> measures() {
        return new TreeMap<>(Map.of("archive", (double) archive.size(), "archive-threshold", threshold.value()));
    }

    @Override
    public Record save() {
        return new State(archive, threshold);
    }

    @Override
    public void restore(Saved saved) {
        State state = saved.as(State.class);
        archive.addAll(state.archive());
        threshold = state.threshold();
    }
}
