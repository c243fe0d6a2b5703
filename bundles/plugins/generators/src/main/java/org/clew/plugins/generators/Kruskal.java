package org.clew.plugins.generators;

import java.util.Arrays;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Generator;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "kruskal",
        summary =
                "Takes the walls in random order and removes each that parts unconnected cells: many short dead ends.",
        source = "Kruskal 1956, On the Shortest Spanning Subtree of a Graph and the Traveling Salesman Problem",
        isDefault = true)
public final class Kruskal implements Plugin<Plugin.None, Generator> {
    private static final int BATCH = 32;
    private static final int HOPS = 3;

    @Override
    public Generator create(None parameters) {
        return Kruskal::carve;
    }

    private static void carve(Carving carving, Rng random) {
        Size size = carving.size();
        int[] walls = innerWalls(size);
        random.shuffle(walls);
        bringFallingToFront(walls, size);
        for (int i = 0; i < size.cells() - 1; i++) {
            carving.open(walls[i] >> 1, Heading.RIGHT.turn(walls[i] & 1));
        }
    }

    /** Takes the walls in batches. Climbing part of the way to their roots first, with no branch, overlaps the cache misses. */
    private static void bringFallingToFront(int[] walls, Size size) {
        // A cell's parent in its set, or minus the size of the set if it is the root.
        int[] sets = new int[size.cells()];
        Arrays.fill(sets, -1);
        int[] sides = new int[2 * BATCH];
        for (int first = 0, fallen = 0; fallen < sets.length - 1; first += BATCH) {
            int count = Math.min(BATCH, walls.length - first);
            for (int i = 0; i < count; i++) {
                int cell = walls[first + i] >> 1;
                sides[2 * i] = cell;
                sides[2 * i + 1] = cell + 1 + (walls[first + i] & 1) * (size.width() - 1);
            }
            for (int hop = 0; hop < HOPS; hop++) {
                climb(sets, sides, 2 * count);
            }
            for (int i = 0; i < count; i++) {
                if (join(sets, root(sets, sides[2 * i]), root(sets, sides[2 * i + 1]))) {
                    walls[fallen++] = walls[first + i];
                }
            }
        }
    }

    /** Replaces each cell by its parent, unless it is a root. */
    private static void climb(int[] sets, int[] cells, int count) {
        for (int i = 0; i < count; i++) {
            int parent = sets[cells[i]];
            cells[i] = parent ^ ((parent ^ cells[i]) & (parent >> 31));
        }
    }

    /** Twice a cell's number stands for the wall to its right, and one more for the wall below it. */
    private static int[] innerWalls(Size size) {
        int[] walls = new int[2 * size.cells() - size.width() - size.height()];
        int count = 0;
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                if (x + 1 < size.width()) {
                    walls[count++] = 2 * size.cell(x, y);
                }
                if (y + 1 < size.height()) {
                    walls[count++] = 2 * size.cell(x, y) + 1;
                }
            }
        }
        return walls;
    }

    /** With the smaller set always hung under the larger, paths are too short to be worth compressing. */
    private static int root(int[] sets, int cell) {
        int root = cell;
        while (sets[root] >= 0) {
            root = sets[root];
        }
        return root;
    }

    private static boolean join(int[] sets, int one, int other) {
        if (one == other) {
            return false;
        }
        int larger = sets[one] <= sets[other] ? one : other;
        int smaller = one + other - larger;
        sets[larger] += sets[smaller];
        sets[smaller] = larger;
        return true;
    }
}
