package org.clew.api.maze;

import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.Rng;

/** Makes loops in a maze by opening its dead ends. */
final class Braiding {
    private Braiding() {}

    /** Goes on until the given share of the dead ends is gone, so that one opening may account for two. */
    static void openDeadEnds(Carving carving, double share, Rng random) {
        Size size = carving.size();
        int[] deadEnds = IntStream.range(0, size.cells())
                .filter(cell -> carving.exits(cell) == 1)
                .toArray();
        random.shuffle(deadEnds);
        long wanted = Math.round(share * deadEnds.length);
        for (int i = 0; i < deadEnds.length && wanted > 0; i++) {
            int cell = deadEnds[i];
            List<Heading> walls = Heading.ALL.stream()
                    .filter(side -> !carving.isOpen(cell, side) && size.neighbour(cell, side) >= 0)
                    .toList();
            if (carving.exits(cell) == 1 && !walls.isEmpty()) {
                Heading side = random.pick(walls);
                wanted -= carving.exits(size.neighbour(cell, side)) == 1 ? 2 : 1;
                carving.open(cell, side);
            }
        }
    }
}
