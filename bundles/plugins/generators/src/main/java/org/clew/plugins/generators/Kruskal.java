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
    @Override
    public Generator create(None parameters) {
        return Kruskal::carve;
    }

    private static void carve(Carving carving, Rng random) {
        Size size = carving.size();
        int[] walls = innerWalls(size);
        random.shuffle(walls);
        // A cell's parent in its set, or minus the size of the set if it is the root.
        int[] sets = new int[size.cells()];
        Arrays.fill(sets, -1);
        for (int i = 0, apart = sets.length; apart > 1; i++) {
            int cell = walls[i] >> 1;
            boolean below = (walls[i] & 1) == 1;
            if (join(sets, root(sets, cell), root(sets, cell + (below ? size.width() : 1)))) {
                carving.open(cell, below ? Heading.DOWN : Heading.RIGHT);
                apart--;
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
