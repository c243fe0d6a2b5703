package org.clew.ui.view;

import org.eclipse.swt.graphics.Color;

/**
 * The colours of a theme. None needs disposing.
 *
 * @param background behind content, as in a table
 * @param surface behind controls and cards that stand on the background
 * @param muted for secondary text
 */
public record Palette(
        boolean dark,
        Color background,
        Color surface,
        Color foreground,
        Color muted,
        Color border,
        Color accent,
        Color good,
        Color warning,
        Color bad) {

    public static Palette of(boolean dark) {
        return new Palette(
                dark,
                rgb(dark ? 0x1e1f22 : 0xffffff),
                rgb(dark ? 0x2b2d31 : 0xf4f5f7),
                rgb(dark ? 0xe3e5e8 : 0x1f2328),
                rgb(dark ? 0x9aa1ab : 0x636c76),
                rgb(dark ? 0x43464d : 0xd3d8de),
                rgb(dark ? 0x5b9df5 : 0x2569c9),
                rgb(dark ? 0x57c27a : 0x1f883d),
                rgb(dark ? 0xe3b341 : 0xa86b00),
                rgb(dark ? 0xf47067 : 0xcf222e));
    }

    /** A colour from 0xRRGGBB. */
    public static Color rgb(int value) {
        return new Color(value >> 16 & 0xff, value >> 8 & 0xff, value & 0xff);
    }

    /** The background with a share, from 0 to 1, of another colour mixed in. */
    public Color tint(Color color, double share) {
        return mix(background, color, share);
    }

    /** The colour at a share, from 0 to 1, of the way from one to another. */
    public static Color mix(Color from, Color to, double share) {
        return new Color(
                mix(from.getRed(), to.getRed(), share),
                mix(from.getGreen(), to.getGreen(), share),
                mix(from.getBlue(), to.getBlue(), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
