package org.clew.api.world;

/**
 * What is asked of a simulator.
 *
 * @param behaviour whether outcomes must describe the behaviour, which novelty search needs
 */
public record Rules(int maxSteps, boolean behaviour) {
    public static final int MAX_STEPS = 1_000_000_000;
}
