package org.clew.engine.charts;

import java.awt.Color;
import java.awt.Font;

/** The colours of a chart. Series take Okabe and Ito's, which colour-blind readers can tell apart. */
public enum Theme {
    LIGHT(0xffffff, 0x1f2328, 0x59626c, 0xe7eaee),
    DARK(0x1e1f22, 0xe3e5e8, 0x9aa1ab, 0x33363c);

    static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 13);
    static final Font LABEL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 11);

    private static final int[] ON_LIGHT = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9};
    private static final int[] ON_DARK = {0x56b4e9, 0xe8772e, 0x1db98c, 0xdb8dba, 0xf0e442, 0x3d85d1};

    private final int background;
    private final int foreground;
    private final int muted;
    private final int grid;

    Theme(int background, int foreground, int muted, int grid) {
        this.background = background;
        this.foreground = foreground;
        this.muted = muted;
        this.grid = grid;
    }

    public static Theme of(boolean dark) {
        return dark ? DARK : LIGHT;
    }

    /** The colour of a group, as 0xRRGGBB. */
    public int rgb(int colour) {
        return (this == DARK ? ON_DARK : ON_LIGHT)[colour % ON_LIGHT.length];
    }

    /** How often the colours have been used up before this one, which dashes then tell. */
    int round(int colour) {
        return colour / ON_LIGHT.length;
    }

    Color color(int colour) {
        return new Color(rgb(colour));
    }

    /** A group's colour, from clear at 0 to solid at 1. */
    Color color(int colour, double opacity) {
        return new Color(rgb(colour) | (int) Math.round(255 * opacity) << 24, true);
    }

    Color background() {
        return new Color(background);
    }

    Color foreground() {
        return new Color(foreground);
    }

    Color muted() {
        return new Color(muted);
    }

    Color grid() {
        return new Color(grid);
    }
}
