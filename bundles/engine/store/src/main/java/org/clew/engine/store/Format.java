package org.clew.engine.store;

import org.clew.api.BadInputException;

/** The version that every stored file carries. */
public final class Format {
    public static final int CURRENT = 1;

    private Format() {}

    /** Refuses a file from a newer Clew. */
    public static void check(int format, String file) {
        if (format > CURRENT) {
            throw new BadInputException(file + " has format " + format
                    + " and comes from a newer Clew; this one reads format " + CURRENT + ". Upgrade Clew to open it.");
        }
    }
}
