package org.clew.api;

import java.util.Map;
import org.clew.api.search.Search;

/** Implemented by any product or {@link Search} that has figures of its own to show over time. */
public interface Measured {

    /**
     * The current figures by name, such as {@code species}. They become columns of the run's history, so the names are
     * the same at every call; NaN stands for none.
     */
    Map<String, Double> measures();
}
