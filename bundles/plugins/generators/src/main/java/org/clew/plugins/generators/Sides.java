package org.clew.plugins.generators;

import org.clew.api.Rng;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;

/** Sets of a cell's sides, with one bit for each {@link Heading}. */
final class Sides {
    static final int UP = 1;
    static final int RIGHT = 2;
    static final int DOWN = 4;
    static final int LEFT = 8;

    private Sides() {}

    /** The sides that have a cell beyond them. */
    static int inner(Size size, int cell) {
        int x = size.x(cell);
        return (cell >= size.width() ? UP : 0)
                | (x + 1 < size.width() ? RIGHT : 0)
                | (cell + size.width() < size.cells() ? DOWN : 0)
                | (x > 0 ? LEFT : 0);
    }

    /** The sides beyond which lies a cell whose flag has the wanted value. */
    static int toward(Size size, int cell, boolean[] flags, boolean wanted) {
        int sides = 0;
        for (int rest = inner(size, cell); rest != 0; rest &= rest - 1) {
            if (flags[cell + size.stride(first(rest))] == wanted) {
                sides |= Integer.lowestOneBit(rest);
            }
        }
        return sides;
    }

    static Heading first(int sides) {
        return Heading.ALL.get(Integer.numberOfTrailingZeros(sides));
    }

    /** One of the sides, each as likely as any other. */
    static Heading pick(int sides, Rng random) {
        int rest = sides;
        for (int skipped = random.nextInt(Integer.bitCount(sides)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return first(rest);
    }
}
