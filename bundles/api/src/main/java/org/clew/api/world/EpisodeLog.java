package org.clew.api.world;

import java.util.List;
import org.clew.api.maze.Point;

/** Follows an {@link Episode} and keeps the figures of its outcome. */
final class EpisodeLog {
    private final Episode episode;
    private final Rules rules;
    private Point position;
    private float distance;
    private float closest;
    private float travelled;
    private int steps;
    private int closestStep;

    EpisodeLog(Episode episode, Rules rules) {
        this.episode = episode;
        this.rules = rules;
        position = episode.position();
        distance = episode.distance();
        closest = distance;
    }

    void sense(float[] inputs) {
        episode.sense(inputs);
    }

    void act(float[] outputs) {
        episode.act(outputs);
        Point next = episode.position();
        float dx = next.x() - position.x();
        float dy = next.y() - position.y();
        travelled += (float) Math.sqrt(dx * dx + dy * dy);
        position = next;
        distance = episode.distance();
        if (distance < closest) {
            closest = distance;
            closestStep = steps;
        }
        steps++;
    }

    boolean isOver() {
        return distance == 0 || steps >= rules.maxSteps() || episode.hasFailed();
    }

    Frame frame(float[] inputs, float[] outputs) {
        return new Frame(position, episode.heading(), List.of(), inputs.clone(), outputs.clone());
    }

    Outcome outcome() {
        float[] behaviour = rules.behaviour() ? new float[] {position.x(), position.y()} : new float[0];
        double score = closest + (double) closestStep / rules.maxSteps();
        return new Outcome(distance == 0, steps, closest, distance, travelled, score, behaviour);
    }
}
