package org.clew.engine.analysis.figure;

import java.util.List;
import java.util.Optional;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.analysis.table.Table;

/**
 * One figure over two swept settings, or over two ranges.
 *
 * @param range what the colours span, which maps of one sweep share
 */
public record HeatMap(Caption caption, Side columns, Side rows, Shade shade, Interval range, List<Tile> tiles)
        implements Figure {

    /**
     * A setting and its values, in the order of the sweep.
     *
     * @param range present if the values are the equal parts of a range
     */
    public record Side(String label, List<String> values, Optional<Interval> range) {
        public Side(String label, List<String> values) {
            this(label, values, Optional.empty());
        }
    }

    /** The figure that the colours show. */
    public record Shade(String label, Direction direction, int decimals) {}

    /** The median of so many runs. */
    public record Tile(int column, int row, double value, int runs) {}

    /** Whether its sides are settings, with few enough values that each can be named. */
    public boolean isSweep() {
        return columns.range().isEmpty();
    }

    @Override
    public boolean isEmpty() {
        return tiles.isEmpty();
    }

    @Override
    public Table data() {
        return caption.table(
                List.of(columns.label(), rows.label(), shade.label(), "runs"),
                tiles.stream()
                        .map(tile -> List.of(
                                columns.values().get(tile.column()),
                                rows.values().get(tile.row()),
                                tile.value(),
                                tile.runs())));
    }
}
