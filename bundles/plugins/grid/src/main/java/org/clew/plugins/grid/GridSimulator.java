package org.clew.plugins.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;
import org.clew.api.world.Rules;
import org.clew.api.world.Simulator;
import org.clew.api.world.Trace;

/** Runs attempts side by side in lanes. A lane whose attempt ends takes the next one, or else the last running one. */
final class GridSimulator<G> implements Simulator<G> {
    /** The actions in a row without a move after which an agent is stuck (Němeček 2021, section 2.4.3). */
    private static final int PATIENCE = 5;

    private final Rules rules;
    private final Scale scale;
    private final int patience;
    private final Policy<G> policy;
    private final Crowd crowd;
    private final Bearings bearings;
    private final Walk[] walks = new Walk[Crowd.LANES];
    private final Deque<Visits> spareVisits = new ArrayDeque<>();

    private List<Maze> mazes = List.of();
    private List<Chart> charts = List.of();
    private List<G> genomes = List.of();
    private Outcome[][] outcomes = {};
    private int nextAttempt;
    private int running;

    /** Counts steps of all lanes together. It may wrap around, since only differences are used. */
    private int clock;

    GridSimulator(Agent<G> agent, Rules rules, Scale scale) {
        this.rules = rules;
        this.scale = scale;
        patience = agent.isRandom() ? rules.maxSteps() : PATIENCE;
        policy = agent.policy(Crowd.LANES);
        crowd = new Crowd(agent.signals(), scale);
        bearings = new Bearings(scale);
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
        Walk walk = walks[0];
        List<Frame> frames = new ArrayList<>();
        while (running > 0) {
            decide();
            if (frames.size() < Trace.MAX_FRAMES - 1) {
                frames.add(Frames.deciding(walk, crowd));
            }
            advance();
        }
        frames.add(Frames.last(walk, crowd));
        return new Trace(outcomes[0][0], frames);
    }

    private void start(List<G> newGenomes, List<Maze> newMazes) {
        if (!newMazes.equals(mazes)) {
            mazes = List.copyOf(newMazes);
            charts = mazes.stream()
                    .map(maze -> Chart.of((CellMaze) maze, bearings, scale))
                    .toList();
        }
        genomes = newGenomes;
        outcomes = new Outcome[genomes.size()][];
        Arrays.setAll(outcomes, _ -> new Outcome[mazes.size()]);
        nextAttempt = 0;
        running = 0;
        while (running < Crowd.LANES && beginNext(running)) {
            running++;
        }
    }

    private boolean beginNext(int lane) {
        if (nextAttempt == genomes.size() * mazes.size()) {
            return false;
        }
        int genome = nextAttempt / mazes.size();
        int maze = nextAttempt++ % mazes.size();
        Chart chart = charts.get(maze);
        Visits visits = spareVisits.isEmpty() ? new Visits() : spareVisits.pop();
        visits.forget(chart.maze().size());
        walks[lane] = new Walk(chart, genome, maze, clock, visits);
        policy.begin(lane, genomes.get(genome), chart.maze().hashCode());
        crowd.headings[lane] = 0;
        arrive(lane, walks[lane]);
        return true;
    }

    private void decide() {
        crowd.sense(running);
        policy.act(crowd.inputs, crowd.outputs, running);
    }

    private void advance() {
        clock++;
        for (long stepping = crowd.turn(running); stepping != 0; stepping &= stepping - 1) {
            int lane = Long.numberOfTrailingZeros(stepping);
            Walk walk = walks[lane];
            walk.move((int) crowd.headings[lane], clock);
            arrive(lane, walk);
        }
        // From the last lane down, so that the one that fills a gap has been dealt with.
        for (long ending = crowd.ending(running, clock); ending != 0; ending ^= Long.highestOneBit(ending)) {
            end(Long.SIZE - 1 - Long.numberOfLeadingZeros(ending));
        }
    }

    private void arrive(int lane, Walk walk) {
        crowd.enter(lane, walk);
        crowd.deadlines[lane] =
                walk.isSolved() ? clock : clock + Math.min(patience, rules.maxSteps() - (clock - walk.began));
    }

    private void end(int lane) {
        Walk walk = walks[lane];
        outcomes[walk.genome][walk.maze] = walk.end(clock, rules);
        spareVisits.push(walk.visits);
        if (!beginNext(lane) && lane != --running) {
            walks[lane] = walks[running];
            crowd.move(running, lane);
            policy.move(running, lane);
        }
    }
}
