package org.clew.engine.store;

/** The work that a run has done. An evaluation scores one genome, and a simulation is one attempt at one maze. */
public record Spent(long generations, long evaluations, long simulations, long steps) {
    public static final Spent NOTHING = new Spent(0, 0, 0, 0);

    public Spent plus(Spent more) {
        return new Spent(
                generations + more.generations,
                evaluations + more.evaluations,
                simulations + more.simulations,
                steps + more.steps);
    }
}
