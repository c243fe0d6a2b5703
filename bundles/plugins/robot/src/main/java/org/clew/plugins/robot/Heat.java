package org.clew.plugins.robot;

import static org.clew.plugins.robot.Fleet.LANES;

import org.clew.api.world.Policy;
import org.clew.api.world.SharedBatch;

/** Runs attempts side by side in lanes. A lane whose attempt ends takes the next one, or else the last running one. */
final class Heat<G> {
    private final Course course;
    private final Fleet fleet;
    private final Terrain terrain;
    private final Policy<G> policy;
    private final SharedBatch<G> batch;
    /** The place in the batch of each maze that the terrain has surveyed. */
    private final int[] mazes;

    private final Attempt[] attempts = new Attempt[LANES];
    private boolean skipsRests = true;
    private int nextAttempt;
    private int running;
    /** Counts steps of all lanes together. It may wrap around, since only differences are used. */
    private int clock;

    Heat(Course course, Policy<G> policy, SharedBatch<G> batch, int[] mazes) {
        this.course = course;
        this.fleet = course.fleet();
        this.terrain = course.terrain();
        this.policy = policy;
        this.batch = batch;
        this.mazes = mazes;
        while (running < LANES && beginNext(running)) {
            running++;
        }
    }

    void run() {
        while (running > 0) {
            decide();
            advance();
        }
    }

    /** Takes every step, even those of a resting robot, and calls back once each is decided. */
    void runInFull(Runnable decided) {
        skipsRests = false;
        while (running > 0) {
            decide();
            decided.run();
            advance();
        }
    }

    private boolean beginNext(int lane) {
        while (nextAttempt < batch.genomes().size() * mazes.length) {
            int genome = nextAttempt / mazes.length;
            int surveyed = nextAttempt++ % mazes.length;
            if (batch.claim(genome, mazes[surveyed])) {
                begin(lane, genome, surveyed);
                return true;
            }
        }
        return false;
    }

    private void begin(int lane, int genome, int surveyed) {
        int maze = mazes[surveyed];
        terrain.begin(lane, surveyed);
        fleet.begin(lane);
        policy.begin(lane, batch.genomes().get(genome), batch.mazes().get(maze).hashCode());
        attempts[lane] = new Attempt(course, genome, maze, clock);
        fleet.deadlines[lane] = attempts[lane].deadline(clock);
    }

    private void decide() {
        fleet.look(running);
        terrain.sense(running);
        policy.act(fleet.inputs, fleet.outputs, running);
    }

    private void advance() {
        clock++;
        fleet.motor.drive(running);
        for (int check = 1, checks = course.world().body().checks(); check <= checks; check++) {
            terrain.block(running, check / (float) checks);
        }
        // From the last lane down, so that the one that fills a gap has been dealt with.
        for (long due = fleet.advance(running, clock, terrain); due != 0; due ^= Long.highestOneBit(due)) {
            attend(Long.SIZE - 1 - Long.numberOfLeadingZeros(due));
        }
    }

    private void attend(int lane) {
        Attempt attempt = attempts[lane];
        terrain.follow(lane);
        if (fleet.isAtGoal(lane)) {
            end(lane, true);
        } else if (fleet.deadlines[lane] == clock) {
            boolean resting = attempt.review(lane, clock, policy) && skipsRests;
            if (resting || attempt.isOutOfTime(clock)) {
                end(lane, false);
            } else {
                fleet.deadlines[lane] = attempt.deadline(clock);
            }
        }
    }

    private void end(int lane, boolean solved) {
        Attempt attempt = attempts[lane];
        batch.put(
                attempt.genome,
                attempt.maze,
                attempt.end(lane, clock, batch.mazes().get(attempt.maze), solved));
        if (!beginNext(lane) && lane != --running) {
            attempts[lane] = attempts[running];
            fleet.move(running, lane);
            terrain.move(running, lane);
            policy.move(running, lane);
        }
    }
}
