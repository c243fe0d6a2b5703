package org.clew.plugins.robot;

import static org.clew.plugins.robot.Fleet.LANES;

import java.util.List;
import org.clew.api.maze.Maze;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;

/** Runs attempts side by side in lanes. A lane whose attempt ends takes the next one, or else the last running one. */
final class Heat<G> {
    private final Course course;
    private final Fleet fleet;
    private final Terrain terrain;
    private final Policy<G> policy;
    private final List<G> genomes;
    private final List<Maze> mazes;
    private final Results results;
    private final Attempt[] attempts = new Attempt[LANES];
    private boolean skipsRests = true;
    private long nextAttempt;
    private int running;
    /** Counts steps of all lanes together. It may wrap around, since only differences are used. */
    private int clock;

    interface Results {
        void put(int genome, int maze, Outcome outcome);
    }

    Heat(Course course, Policy<G> policy, List<G> genomes, List<Maze> mazes, Results results) {
        this.course = course;
        this.fleet = course.fleet();
        this.terrain = course.terrain();
        this.policy = policy;
        this.genomes = genomes;
        this.mazes = mazes;
        this.results = results;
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
        if (nextAttempt == (long) genomes.size() * mazes.size()) {
            return false;
        }
        int genome = (int) (nextAttempt / mazes.size());
        int maze = (int) (nextAttempt++ % mazes.size());
        terrain.begin(lane, maze);
        fleet.begin(lane);
        policy.begin(lane, genomes.get(genome), mazes.get(maze).hashCode());
        attempts[lane] = new Attempt(course, genome, maze, clock);
        fleet.deadlines[lane] = attempts[lane].deadline(clock);
        return true;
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
        results.put(attempt.genome, attempt.maze, attempt.end(lane, clock, mazes.get(attempt.maze), solved));
        if (!beginNext(lane) && lane != --running) {
            attempts[lane] = attempts[running];
            fleet.move(running, lane);
            terrain.move(running, lane);
            policy.move(running, lane);
        }
    }
}
