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
        id = "wilson",
        summary = "Adds loop-erased random walks, which makes every perfect maze equally likely.",
        source = "Wilson 1996, Generating Random Spanning Trees More Quickly than the Cover Time")
public final class Wilson implements Plugin<Plugin.None, Generator> {
    @Override
    public Generator create(None parameters) {
        return Wilson::carve;
    }

    private static void carve(Carving carving, Rng random) {
        Size size = carving.size();
        boolean[] inMaze = new boolean[size.cells()];
        byte[] lastExits = new byte[size.cells()];
        // Any root gives the same distribution, and walks find the middle soonest.
        inMaze[size.cell(size.width() / 2, size.height() / 2)] = true;
        for (int origin = 0; origin < inMaze.length; origin++) {
            walk(size, origin, inMaze, lastExits, random);
            // Leaving each cell as the walk last did skips the walk's loops.
            for (int cell = origin; !inMaze[cell]; ) {
                Heading side = Heading.ALL.get(lastExits[cell]);
                carving.open(cell, side);
                inMaze[cell] = true;
                cell += size.stride(side);
            }
        }
    }

    private static void walk(Size size, int origin, boolean[] inMaze, byte[] lastExits, Rng random) {
        int x = size.x(origin);
        int y = size.y(origin);
        long bits = 0;
        for (int step = 0; !inMaze[size.cell(x, y)]; step++) {
            bits = step % 32 == 0 ? random.nextLong() : bits >>> 2;
            int drawn = (int) bits & 3;
            Heading side = Heading.ALL.get(drawn);
            lastExits[size.cell(x, y)] = (byte) drawn;
            // A step into the border stays put, and the next step overwrites it.
            x = Math.clamp(x + side.dx(), 0, size.width() - 1);
            y = Math.clamp(y + side.dy(), 0, size.height() - 1);
        }
    }
}
