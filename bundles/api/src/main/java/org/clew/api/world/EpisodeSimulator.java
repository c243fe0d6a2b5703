package org.clew.api.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.clew.api.maze.Maze;

/** Runs an {@link Episode} in each lane, and refills a lane when its attempt ends. */
final class EpisodeSimulator<G> implements Simulator<G> {
    private static final int LANES = 4 * Policy.LANE_GROUP;

    private final Policy<G> policy;
    private final Rules rules;
    private final Function<Maze, Episode> begin;
    private final EpisodeLog[] logs = new EpisodeLog[LANES];
    private final int[] attempts = new int[LANES];
    private final float[] sensed;
    private final float[] answered;
    private final float[] inputs;
    private final float[] outputs;

    EpisodeSimulator(Agent<G> agent, Rules rules, Function<Maze, Episode> begin) {
        this.policy = agent.policy(LANES);
        this.rules = rules;
        this.begin = begin;
        sensed = new float[agent.signals().inputs().size()];
        answered = new float[agent.signals().outputs().size()];
        inputs = new float[sensed.length * LANES];
        outputs = new float[answered.length * LANES];
    }

    @Override
    public List<Evaluation> simulate(List<G> genomes, List<Maze> mazes) {
        Outcome[] outcomes = new Outcome[genomes.size() * mazes.size()];
        int running = 0;
        for (int next = 0; next < outcomes.length || running > 0; ) {
            for (; running < LANES && next < outcomes.length; running++, next++) {
                attempts[running] = next;
                start(running, genomes.get(next / mazes.size()), mazes.get(next % mazes.size()));
            }
            running = retire(running, outcomes);
            decide(running);
            for (int lane = 0; lane < running; lane++) {
                logs[lane].act(answer(lane));
            }
        }
        List<Outcome> all = List.of(outcomes);
        return IntStream.range(0, genomes.size())
                .mapToObj(i -> new Evaluation(List.copyOf(all.subList(i * mazes.size(), (i + 1) * mazes.size()))))
                .toList();
    }

    @Override
    public Trace trace(G genome, Maze maze) {
        List<Frame> frames = new ArrayList<>();
        start(0, genome, maze);
        EpisodeLog log = logs[0];
        while (!log.isOver()) {
            decide(1);
            float[] answer = answer(0);
            if (frames.size() < Trace.MAX_FRAMES - 1) {
                frames.add(log.frame(sensed, answer));
            }
            log.act(answer);
        }
        frames.add(log.frame(new float[0], new float[0]));
        return new Trace(log.outcome(), frames);
    }

    private void start(int lane, G genome, Maze maze) {
        logs[lane] = new EpisodeLog(begin.apply(maze), rules);
        policy.begin(lane, genome, maze.hashCode());
    }

    /** Notes the attempts that are over and closes their lanes' gaps. Returns how many go on. */
    private int retire(int running, Outcome[] outcomes) {
        int left = running;
        for (int lane = running - 1; lane >= 0; lane--) {
            if (logs[lane].isOver()) {
                outcomes[attempts[lane]] = logs[lane].outcome();
                if (lane < --left) {
                    logs[lane] = logs[left];
                    attempts[lane] = attempts[left];
                    policy.move(left, lane);
                }
            }
        }
        return left;
    }

    private void decide(int running) {
        for (int lane = 0; lane < running; lane++) {
            Arrays.fill(sensed, 0);
            logs[lane].sense(sensed);
            for (int i = 0; i < sensed.length; i++) {
                inputs[i * LANES + lane] = sensed[i];
            }
        }
        if (running > 0) {
            policy.act(inputs, outputs, running);
        }
    }

    private float[] answer(int lane) {
        for (int i = 0; i < answered.length; i++) {
            answered[i] = outputs[i * LANES + lane];
        }
        return answered;
    }
}
