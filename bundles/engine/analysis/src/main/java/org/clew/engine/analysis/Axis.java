package org.clew.engine.analysis;

import org.clew.engine.store.Budget;
import org.clew.engine.store.History;
import org.clew.engine.store.Spent;

/** The measure of work that a curve runs along. */
public enum Axis {
    SIMULATIONS(History.SIMULATIONS, "Simulations"),
    EVALUATIONS(History.EVALUATIONS, "Evaluations"),
    GENERATIONS(History.GENERATION, "Generations");

    private final String column;
    private final String label;

    Axis(String column, String label) {
        this.column = column;
        this.label = label;
    }

    /** The unit of a budget. */
    public static Axis of(Budget budget) {
        return budget.simulations().isPresent() ? SIMULATIONS : EVALUATIONS;
    }

    public String label() {
        return label;
    }

    /** Its name in a history. */
    public String column() {
        return column;
    }

    public double[] values(History history) {
        return history.column(column);
    }

    public long value(Spent spent) {
        return switch (this) {
            case SIMULATIONS -> spent.simulations();
            case EVALUATIONS -> spent.evaluations();
            case GENERATIONS -> spent.generations();
        };
    }
}
