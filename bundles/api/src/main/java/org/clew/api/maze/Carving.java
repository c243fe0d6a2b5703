package org.clew.api.maze;

/** A maze in the making. It begins with every wall standing, and its border cannot be opened. */
public final class Carving {
    private final Size size;
    private final byte[] openings;
    private final Listener listener;

    /** Hears of each wall as it falls, which is how the workbench animates a generator. */
    public interface Listener {
        void opened(int cell, Heading side);
    }

    public Carving(Size size) {
        this(size, (_, _) -> {});
    }

    public Carving(Size size, Listener listener) {
        this.size = size;
        this.openings = new byte[size.cells()];
        this.listener = listener;
    }

    /** Begins from the walls of a maze, to change them. */
    public static Carving of(CellMaze maze) {
        Carving carving = new Carving(maze.size());
        System.arraycopy(maze.openings(), 0, carving.openings, 0, carving.openings.length);
        return carving;
    }

    public Size size() {
        return size;
    }

    public boolean isOpen(int cell, Heading side) {
        return (openings[cell] & side.bit()) != 0;
    }

    /** The number of open sides of a cell: 0 until a passage reaches it, and 1 in a dead end. */
    public int exits(int cell) {
        return Integer.bitCount(openings[cell]);
    }

    /** Removes the wall on one side of a cell. */
    public void open(int cell, Heading side) {
        int other = beyond(cell, side);
        openings[cell] |= (byte) side.bit();
        openings[other] |= (byte) side.opposite().bit();
        listener.opened(cell, side);
    }

    /** Puts up the wall on one side of a cell. */
    public void close(int cell, Heading side) {
        int other = beyond(cell, side);
        openings[cell] &= (byte) ~side.bit();
        openings[other] &= (byte) ~side.opposite().bit();
    }

    /** The maze with the walls as they stand now. */
    public CellMaze toMaze(int start, int... goals) {
        return new CellMaze(size, openings, start, goals);
    }

    private int beyond(int cell, Heading side) {
        int other = size.neighbour(cell, side);
        if (other < 0) {
            throw new IllegalArgumentException(
                    "Side " + side + " of cell " + cell + " is the border of a " + size + " maze");
        }
        return other;
    }
}
