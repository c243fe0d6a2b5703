package org.clew.api.search;

import java.util.List;

/** The fitness in each occupied cell of a grid over two figures. */
public record FitnessMap(Side across, Side up, List<Cell> cells) {

    /** A figure's range, cut into so many equal parts. */
    public record Side(String label, double low, double high, int bins) {
        public Side {
            if (!(low < high) || !Double.isFinite(high - low) || bins < 1) {
                throw new IllegalArgumentException("A side needs a finite range and at least one bin");
            }
        }
    }

    /** Columns and rows are counted from 0 at the low ends. */
    public record Cell(int column, int row, double fitness) {}

    public FitnessMap {
        cells = List.copyOf(cells);
        for (Cell cell : cells) {
            if (cell.column() < 0 || cell.column() >= across.bins() || cell.row() < 0 || cell.row() >= up.bins()) {
                throw new IllegalArgumentException(cell + " lies outside the grid");
            }
        }
    }
}
