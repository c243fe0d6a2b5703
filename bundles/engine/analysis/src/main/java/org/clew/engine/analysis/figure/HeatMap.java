package org.clew.engine.analysis.figure;

import java.util.List;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.analysis.table.Table;

/**
 * One figure over two swept settings.
 *
 * @param range what the colours span, which maps of one sweep share
 */
public record HeatMap(Caption caption, Side columns, Side rows, Shade shade, Interval range, List<Tile> tiles)
        implements Figure {

    /** A setting and its values, in the order of the sweep. */
    public record Side(String path, List<String> values) {}

    /** The figure that the colours show. */
    public record Shade(String label, Direction direction, int decimals) {}

    /** The median of a configuration's runs. */
    public record Tile(int column, int row, double value, int runs) {}

    @Override
    public boolean isEmpty() {
        return tiles.isEmpty();
    }

    @Override
    public Table data() {
        return caption.table(
                List.of(columns.path(), rows.path(), shade.label(), "runs"),
                tiles.stream()
                        .map(tile -> List.of(
                                columns.values().get(tile.column()),
                                rows.values().get(tile.row()),
                                tile.value(),
                                tile.runs())));
    }
}
