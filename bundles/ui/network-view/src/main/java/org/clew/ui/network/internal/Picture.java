package org.clew.ui.network.internal;

import org.clew.ui.view.Palette;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** A diagram fitted to some room. It takes more than that if its nodes would collide. */
sealed interface Picture permits NetPicture, TreePicture {

    static Picture of(Diagram diagram, GC gc, Rectangle room) {
        return diagram.arrangement().isTree() ? new TreePicture(diagram, gc, room) : new NetPicture(diagram, gc, room);
    }

    Rectangle bounds();

    float x(int node);

    float y(int node);

    /** The chosen node is -1 for none. */
    void paint(GC gc, Palette palette, int chosen);
}
