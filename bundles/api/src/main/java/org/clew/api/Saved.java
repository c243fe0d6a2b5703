package org.clew.api;

/** A record as it was stored. */
public interface Saved {

    /**
     * Reads it back.
     *
     * @throws BadInputException if what was stored is not such a record
     */
    <T extends Record> T as(Class<T> type);
}
