package org.clew.ui.view;

import java.net.URL;
import java.util.ArrayList;
import java.util.List;

/**
 * How a view presents itself: {@code ViewInfo.of("maze", "Maze", Icon.MAZE.url()).at(DESIGN, CENTER, 20)}.
 *
 * @param id names the view in {@link Site#show} and in the saved layout
 * @param icon a 16 by 16 SVG or PNG that reads on both light and dark
 * @param pinnable whether the user may pin the view to what it shows and open a second one beside it
 */
public record ViewInfo(String id, String title, URL icon, List<Placement> placements, boolean pinnable) {

    /** The arrangements of the window, one for each stage of the work. */
    public enum Perspective {
        DESIGN,
        RUN,
        COMPARE
    }

    /** The stacks of tabs in a perspective. One that holds no view takes no room. */
    public enum Place {
        LEFT,
        CENTER,
        RIGHT,
        BOTTOM
    }

    /** Where a view is in the default layout. The tab with the lowest order comes first, and is on top. */
    public record Placement(Perspective perspective, Place place, int order) {}

    public ViewInfo {
        placements = List.copyOf(placements);
    }

    /** A view that is only in the View menu until {@link #at} gives it a place. */
    public static ViewInfo of(String id, String title, URL icon) {
        return new ViewInfo(id, title, icon, List.of(), false);
    }

    public ViewInfo at(Perspective perspective, Place place, int order) {
        List<Placement> more = new ArrayList<>(placements);
        more.add(new Placement(perspective, place, order));
        return new ViewInfo(id, title, icon, more, pinnable);
    }

    public ViewInfo withPin() {
        return new ViewInfo(id, title, icon, placements, true);
    }
}
