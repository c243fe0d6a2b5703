package org.clew.engine.store;

import java.util.Locale;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.Param;

/** How long a run may go on. With neither limit given, it has 100,000 evaluations. */
public record Budget(
        @Param(value = "The most attempts at a maze.", min = 1)
        Optional<Long> simulations,

        @Param(value = "The most genomes scored.", min = 1) Optional<Long> evaluations,

        @Param(value = "Whether a run ends once it solves all its fixed training mazes.", defaultValue = "false")
        boolean stopWhenSolved) {

    public static final long DEFAULT_EVALUATIONS = 100_000;

    public Budget {
        if (simulations.isPresent() && evaluations.isPresent()) {
            throw new BadInputException("give a budget of either simulations or evaluations, not both");
        }
        if (simulations.isEmpty() && evaluations.isEmpty()) {
            evaluations = Optional.of(DEFAULT_EVALUATIONS);
        }
    }

    /** The share of the budget that this much work takes. */
    public double share(Spent spent) {
        return (double) used(spent) / limit();
    }

    public boolean allows(Spent spent) {
        return used(spent) <= limit();
    }

    /** Whether every run under the other budget is the beginning of one under this. */
    public boolean covers(Budget other) {
        return simulations.isPresent() == other.simulations.isPresent()
                && limit() >= other.limit()
                && (other.stopWhenSolved || !stopWhenSolved);
    }

    /** The budget's own unit of this much work. */
    public long used(Spent spent) {
        return simulations.isPresent() ? spent.simulations() : spent.evaluations();
    }

    public long limit() {
        return simulations.or(() -> evaluations).orElseThrow();
    }

    public String unit() {
        return simulations.isPresent() ? "simulations" : "evaluations";
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d %s%s", limit(), unit(), stopWhenSolved ? ", or until solved" : "");
    }
}
