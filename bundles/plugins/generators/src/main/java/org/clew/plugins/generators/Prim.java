package org.clew.plugins.generators;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Generator;
import org.clew.api.maze.Size;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "prim",
        summary =
                "Joins a random frontier cell to a random neighbour in the maze: direct paths and very many dead ends.",
        source = "The modified Prim's algorithm of Pullen's Daedalus, as used by Shorten and Nitschke 2015")
public final class Prim implements Plugin<Plugin.None, Generator> {
    @Override
    public Generator create(None parameters) {
        return Prim::carve;
    }

    private static void carve(Carving carving, Rng random) {
        Size size = carving.size();
        boolean[] inMaze = new boolean[size.cells()];
        boolean[] met = new boolean[size.cells()];
        int[] frontier = new int[size.cells()];
        frontier[0] = random.nextInt(size.cells());
        met[frontier[0]] = true;
        for (int count = 1; count > 0; ) {
            int drawn = random.nextInt(count);
            int cell = frontier[drawn];
            frontier[drawn] = frontier[--count];
            int inward = Sides.toward(size, cell, inMaze, true);
            if (inward != 0) {
                carving.open(cell, Sides.pick(inward, random));
            }
            inMaze[cell] = true;
            for (int rest = Sides.toward(size, cell, met, false); rest != 0; rest &= rest - 1) {
                int next = cell + size.stride(Sides.first(rest));
                met[next] = true;
                frontier[count++] = next;
            }
        }
    }
}
