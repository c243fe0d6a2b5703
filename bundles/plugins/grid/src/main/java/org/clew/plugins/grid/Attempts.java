package org.clew.plugins.grid;

/** Deals out each genome's attempt at each maze. A lane keeps its genome while it can, since loading one takes time. */
final class Attempts {
    static final int NONE = -1;

    private final int mazes;

    /** For each genome, how many of its attempts have begun. */
    private final int[] begun;

    private int firstUntouched;
    private int shared;

    Attempts(int genomes, int mazes) {
        this.mazes = mazes;
        begun = new int[mazes == 0 ? 0 : genomes];
    }

    /** A genome with an attempt left: the lane's own, or else a new one, or else one that another lane has. */
    int nextGenome(int loaded) {
        if (loaded != NONE && begun[loaded] < mazes) {
            return loaded;
        }
        if (firstUntouched < begun.length) {
            return firstUntouched++;
        }
        while (shared < begun.length && begun[shared] == mazes) {
            shared++;
        }
        return shared < begun.length ? shared : NONE;
    }

    int takeMaze(int genome) {
        return begun[genome]++;
    }
}
