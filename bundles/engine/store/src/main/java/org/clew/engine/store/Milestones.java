package org.clew.engine.store;

import java.util.List;
import tools.jackson.databind.JsonNode;

/** The champions that a run had before it passed 1,000, 2,000, 5,000, 10,000 simulations, and so on. */
public record Milestones(int format, List<Entry> champions) {

    /** A champion's genome, as in a controller file, and the work that had been done by then. */
    public record Entry(Spent spent, JsonNode genome) {}
}
