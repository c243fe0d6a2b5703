package org.clew.api.search;

import java.util.List;
import org.clew.api.Stateful;
import org.clew.api.genome.Genome;

/**
 * A running algorithm. The runner calls {@link #ask} and {@link #tell} in turn. Checkpoints fall after an ask and before
 * its tell, and the runner keeps the batch that is waiting.
 */
public interface Search<G extends Genome> extends Stateful {

    /** What to simulate next. */
    Batch<G> ask();

    /** Takes the results of the last batch, in its order. */
    void tell(List<Individual<G>> results);

    /**
     * The current population, as last evaluated; not empty once a generation has ended, and not changed by {@link #ask}.
     * On changing mazes its best member is the champion.
     */
    List<Individual<G>> population();

    /** How many members a selection set must be paid for. A population that is due to shrink names its final size. */
    default int finalists() {
        return population().size();
    }
}
