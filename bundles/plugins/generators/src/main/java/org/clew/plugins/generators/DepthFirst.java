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
        id = "dfs",
        summary = "Walks to random unvisited cells and backs up when there is none: long corridors with few forks.",
        source = "Němeček 2021, chapter 2")
public final class DepthFirst implements Plugin<Plugin.None, Generator> {
    @Override
    public Generator create(None parameters) {
        return DepthFirst::carve;
    }

    private static void carve(Carving carving, Rng random) {
        Size size = carving.size();
        boolean[] visited = new boolean[size.cells()];
        int[] path = new int[size.cells()];
        path[0] = random.nextInt(size.cells());
        for (int depth = 0; depth >= 0; ) {
            int cell = path[depth];
            visited[cell] = true;
            int unvisited = Sides.toward(size, cell, visited, false);
            if (unvisited == 0) {
                depth--;
            } else {
                Heading side = Sides.pick(unvisited, random);
                carving.open(cell, side);
                path[++depth] = cell + size.stride(side);
            }
        }
    }
}
