package org.clew.engine.analysis.figure;

import java.util.Optional;

/** The service that draws figures. The charts feature provides it. */
public interface FigureWriter {

    /** Why no chart can be drawn on this machine, if none can. */
    default Optional<String> problem() {
        return Optional.empty();
    }

    /** An {@code svg} element that stands alone as a file, and can share a page with others that have another prefix. */
    String svg(Figure figure, String idPrefix);

    /** At a resolution fit to print. */
    byte[] png(Figure figure);
}
