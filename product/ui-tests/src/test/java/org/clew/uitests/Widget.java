package org.clew.uitests;

import java.util.Arrays;
import java.util.function.Predicate;

/**
 * A widget or item as it was on the screen at one moment.
 *
 * @param view the id of the view that holds it; empty for tabs, toolbars and dialogs
 * @param kind its SWT class, or {@code Row}, {@code Tab}, {@code ToolItem} or {@code MenuItem}
 * @param text its text, or else its tooltip. A row's cells are joined by " | " and lines by "¶". A control that
 *     paints itself gives its text through {@code Texts.describe}.
 * @param selected whether it is checked or selected, or else has the focus
 */
record Widget(
        String view, String kind, String text, boolean enabled, boolean selected, int x, int y, int width, int height) {

    /** A place on the screen. */
    record Spot(int x, int y) {}

    static Widget parse(String line) {
        String[] cells = line.split("\t", -1);
        int[] bounds = Arrays.stream(cells, 5, 9).mapToInt(Integer::parseInt).toArray();
        return new Widget(
                cells[0],
                cells[1],
                cells[2],
                Boolean.parseBoolean(cells[3]),
                Boolean.parseBoolean(cells[4]),
                bounds[0],
                bounds[1],
                bounds[2],
                bounds[3]);
    }

    /** Matches widgets of a kind whose text contains some text. */
    static Predicate<Widget> of(String kind, String text) {
        return widget -> widget.kind.equals(kind) && widget.text.contains(text);
    }

    static Predicate<Widget> in(String view, String kind, String text) {
        return of(kind, text).and(widget -> widget.view.equals(view));
    }

    Spot middle() {
        return at(0.5, 0.5);
    }

    /** The place at shares of the width and the height. */
    Spot at(double across, double down) {
        return new Spot(x + (int) (width * across), y + (int) (height * down));
    }
}
