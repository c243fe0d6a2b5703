package org.clew.plugins.generators;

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
        int[] parents = new int[size.cells()];
        for (int cell = 0; cell < parents.length; cell++) {
            parents[cell] = cell;
        }
        int[] sides = new int[2 * BATCH];
        int width = size.width();
        for (int first = 0, fallen = 0; fallen < parents.length - 1; first += BATCH) {
            int count = Math.min(BATCH, walls.length - first);
            for (int i = 0; i < count; i++) {
                int cell = walls[first + i] >> 1;
                sides[2 * i] = parents[parents[cell]];
                sides[2 * i + 1] = parents[parents[cell + 1 + (walls[first + i] & 1) * (width - 1)]];
            }
            for (int i = 0; i < count; i++) {
                if (join(parents, sides[2 * i], sides[2 * i + 1])) {
                    walls[fallen++] = walls[first + i];
                }
            }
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

    /**
     * Joins the sets of two cells, and tells whether they were apart. This is Rem's algorithm (Dijkstra 1976, A Discipline of
     * Programming): a parent's number is higher than its child's, and a root is its own parent.
     */
    private static boolean join(int[] parents, int one, int other) {
        int low = one;
        int high = other;
        while (parents[low] != parents[high]) {
            if (parents[low] > parents[high]) {
                int swapped = low;
                low = high;
                high = swapped;
            }
            int parent = parents[low];
            parents[low] = parents[high];
            if (parent == low) {
                return true;
            }
            low = parent;
        }
        return false;
    }
}
