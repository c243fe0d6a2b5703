package org.clew.ui.mazecanvas;

import java.util.Optional;
import org.clew.ui.view.Palette;
import org.eclipse.swt.graphics.Color;

/** What one copy of the maze shows beside the maze itself. */
public interface Panel {

    /** A line above the maze: a name on the left, after a dot of the colour, and a remark on the right. */
    record Caption(String name, Color colour, String remark, Color remarkColour) {}

    default Optional<Caption> caption(Palette palette) {
        return Optional.empty();
    }

    /** Paints on the floor, under the walls. */
    default void beneath(Pen pen) {}

    /** Paints over the walls, the start and the goals. */
    default void above(Pen pen) {}
}
