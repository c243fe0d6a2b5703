package org.clew.plugins.robot;

import java.util.Arrays;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;

/** One attempt in progress: the part of it that few steps touch. */
final class Attempt {
    /** The steps between looks at whether the robot rests. Cycles of any length that divides it are found. */
    private static final int REVIEW = 120;

    private static final float[] NONE = {};

    final int genome;
    final int maze;

    private final Course course;
    private final int began;
    private final float[] behaviour;
    private int sampled;
    private double travelled;
    private float[] lastMotion = NONE;
    private float[] lastMemory = NONE;

    Attempt(Course course, int genome, int maze, int clock) {
        this.course = course;
        this.genome = genome;
        this.maze = maze;
        began = clock;
        behaviour = course.rules().behaviour() ? new float[2 * course.world().samples()] : NONE;
    }

    /** The clock's reading at the next review, sample or end. */
    int deadline(int clock) {
        int nextReview = ((clock - began) / REVIEW + 1) * REVIEW;
        return began + Math.min(nextReview, nextSample());
    }

    boolean isOutOfTime(int clock) {
        return clock - began == course.rules().maxSteps();
    }

    /** Deals with a deadline, and tells whether the robot will stay on this spot for ever. */
    boolean review(int lane, int clock, Policy<?> policy) {
        while (2 * sampled < behaviour.length && nextSample() <= clock - began) {
            sample(lane);
        }
        if ((clock - began) % REVIEW != 0) {
            return false;
        }
        float distance = course.fleet().readOdometer(lane);
        travelled += distance;
        float[] memory = distance == 0 ? policy.memory(lane).orElse(null) : null;
        if (memory == null) {
            lastMotion = NONE;
            return false;
        }
        float[] motion = course.fleet().motor.state(lane);
        boolean repeated = Arrays.equals(motion, lastMotion) && Arrays.equals(memory, lastMemory);
        lastMotion = motion;
        lastMemory = memory;
        return repeated;
    }

    Outcome end(int lane, int clock, Maze where, boolean solved) {
        while (2 * sampled < behaviour.length) {
            sample(lane);
        }
        Fleet fleet = course.fleet();
        int limit = course.rules().maxSteps();
        float scale = course.world().behaviourScale(where);
        float length = (float) ((travelled + fleet.readOdometer(lane)) / scale);
        if (solved) {
            int steps = clock - began;
            return new Outcome(true, steps, 0, 0, length, steps / (double) limit, behaviour);
        }
        float closest = where.isSolvable() ? fleet.closest(lane) / scale : Float.POSITIVE_INFINITY;
        float remaining = where.isSolvable() ? fleet.remaining(lane) / scale : Float.POSITIVE_INFINITY;
        return new Outcome(
                false, limit, closest, remaining, length, 1.0 + course.terrain().shortfall(lane), behaviour);
    }

    private int nextSample() {
        long limit = course.rules().maxSteps();
        return (int) (behaviour.length == 0 ? limit : Math.ceilDiv(limit * (sampled + 1), behaviour.length / 2));
    }

    private void sample(int lane) {
        Point place = course.terrain().position(lane);
        behaviour[2 * sampled] = place.x();
        behaviour[2 * sampled++ + 1] = place.y();
    }
}
