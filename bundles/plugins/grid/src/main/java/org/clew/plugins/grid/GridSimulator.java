package org.clew.plugins.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;
import org.clew.api.world.Rules;
import org.clew.api.world.Simulator;
import org.clew.api.world.Trace;
import org.jspecify.annotations.Nullable;

/** Runs attempts side by side in lanes. A lane whose attempt ends takes the next one, or else the last running one. */
final class GridSimulator<G> implements Simulator<G> {
    /** The actions in a row without a move after which an agent is stuck (Němeček 2021, section 2.4.3). */
    private static final int PATIENCE = 5;

    private final Scale scale;
    private final Policy<G> policy;
    private final Crowd crowd;
    private final Walks walks;
    private final @Nullable Visits visits;
    private final Senses senses;
    private final Bearings bearings;
    private final int[] genomeOfLane = new int[Crowd.LANES];
    private final int[] mazeOfLane = new int[Crowd.LANES];

    private Atlas atlas;
    private List<G> genomes = List.of();
    private Outcome[][] outcomes = {};
    private int nextAttempt;
    private int running;

    GridSimulator(Agent<G> agent, Rules rules, Scale scale) {
        this.scale = scale;
        policy = agent.policy(Crowd.LANES);
        crowd = new Crowd(agent.signals());
        walks = new Walks(crowd, rules, agent.isRandom() ? rules.maxSteps() : PATIENCE);
        visits = agent.signals().inputs().size() > GridWorld.SIGHT ? new Visits() : null;
        senses = scale == Scale.RAW ? new RawSenses(crowd, visits) : new NormalisedSenses(crowd, visits);
        bearings = new Bearings(scale);
        atlas = new Atlas(List.of(), bearings);
    }

    @Override
    public List<Evaluation> simulate(List<G> genomes, List<Maze> mazes) {
        start(genomes, mazes);
        while (running > 0) {
            decide();
            advance();
        }
        List<Evaluation> evaluations = new ArrayList<>(outcomes.length);
        for (Outcome[] ofGenome : outcomes) {
            evaluations.add(new Evaluation(Arrays.asList(ofGenome)));
        }
        return evaluations;
    }

    @Override
    public Trace trace(G genome, Maze maze) {
        start(List.of(genome), List.of(maze));
        Frames recorder = new Frames(atlas.maze(0), crowd);
        List<Frame> frames = new ArrayList<>();
        while (running > 0) {
            decide();
            if (frames.size() < Trace.MAX_FRAMES - 1) {
                frames.add(recorder.deciding());
            }
            advance();
        }
        frames.add(recorder.last());
        return new Trace(outcomes[0][0], frames);
    }

    private void start(List<G> newGenomes, List<Maze> mazes) {
        if (!mazes.equals(atlas.mazes)) {
            atlas = new Atlas(mazes, bearings);
        }
        genomes = newGenomes;
        outcomes = new Outcome[genomes.size()][];
        Arrays.setAll(outcomes, _ -> new Outcome[mazes.size()]);
        nextAttempt = 0;
        running = 0;
        int lanes = visits == null
                ? Crowd.LANES
                : visits.prepare(atlas, genomes.size() * mazes.size(), senses.counts(atlas));
        while (running < lanes && beginNext(running)) {
            running++;
        }
    }

    /** Attempts begin genome by genome, since NEAT's networks run fastest when few different ones share the lanes. */
    private boolean beginNext(int lane) {
        int mazes = atlas.mazes.size();
        if (nextAttempt == genomes.size() * mazes) {
            return false;
        }
        genomeOfLane[lane] = nextAttempt / mazes;
        mazeOfLane[lane] = nextAttempt++ % mazes;
        policy.begin(
                lane,
                genomes.get(genomeOfLane[lane]),
                atlas.maze(mazeOfLane[lane]).hashCode());
        walks.begin(
                lane,
                atlas,
                mazeOfLane[lane],
                visits == null
                        ? 0
                        : visits.begin(lane, atlas.maze(mazeOfLane[lane]).start()));
        senses.begin(lane, atlas);
        return true;
    }

    private void decide() {
        crowd.senseAngles(scale.halfTurn, running);
        senses.fill(running);
        policy.act(crowd.inputs, crowd.outputs, running);
    }

    private void advance() {
        long stepping = crowd.turn(running);
        walks.step(stepping, running);
        senses.enter(stepping, running, atlas);
        if (visits != null) {
            visits.follow(crowd, running);
        }
        // From the last lane down, so that the one that fills a gap has been dealt with.
        for (long ending = walks.review(running); ending != 0; ending ^= Long.highestOneBit(ending)) {
            end(Long.SIZE - 1 - Long.numberOfLeadingZeros(ending));
        }
    }

    private void end(int lane) {
        outcomes[genomeOfLane[lane]][mazeOfLane[lane]] = walks.end(lane);
        if (visits != null) {
            visits.forget(lane);
        }
        if (!beginNext(lane) && lane != --running) {
            move(running, lane);
        }
    }

    private void move(int from, int to) {
        genomeOfLane[to] = genomeOfLane[from];
        mazeOfLane[to] = mazeOfLane[from];
        crowd.move(from, to);
        senses.move(from, to);
        policy.move(from, to);
        if (visits != null) {
            visits.move(from, to);
        }
    }
}
