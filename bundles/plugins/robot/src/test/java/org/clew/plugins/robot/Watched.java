package org.clew.plugins.robot;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.clew.api.world.Agent;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;

/** Counts the steps that an agent really takes, and may hide its memory from the world. */
record Watched<G>(Agent<G> agent, boolean showsMemory, AtomicLong steps) implements Agent<G> {
    @Override
    public Signals signals() {
        return agent.signals();
    }

    @Override
    public Policy<G> policy(int lanes) {
        Policy<G> policy = agent.policy(lanes);
        return new Policy<>() {
            @Override
            public void begin(int lane, G genome, long seed) {
                policy.begin(lane, genome, seed);
            }

            @Override
            public void move(int from, int to) {
                policy.move(from, to);
            }

            @Override
            public void act(float[] inputs, float[] outputs, int running) {
                steps.addAndGet(running);
                policy.act(inputs, outputs, running);
            }

            @Override
            public Optional<float[]> memory(int lane) {
                return showsMemory ? policy.memory(lane) : Optional.empty();
            }
        };
    }
}
