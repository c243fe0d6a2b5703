package org.clew.engine.analysis.figure;

import java.util.List;
import org.clew.engine.analysis.table.Table;

/** Curves with bands. */
public record LineChart(Caption caption, Scale x, Scale y, List<Series> series) implements Figure {

    /** What a curve stands for. */
    public enum Role {
        /** The finished runs of a group. */
        GROUP,
        /** One run that has not finished, drawn faintly and never averaged in. */
        UNFINISHED,
        BASELINE
    }

    /**
     * One curve.
     *
     * @param colour a number from 0 that stays with its group from chart to chart; for a baseline, its place among them
     */
    public record Series(String label, int colour, Role role, List<Spot> points) {}

    /** A point and the band around it, over so many runs. */
    public record Spot(double x, double y, double low, double high, int runs) {}

    public LineChart {
        series = series.stream().filter(curve -> !curve.points().isEmpty()).toList();
    }

    @Override
    public boolean isEmpty() {
        return series.stream().allMatch(curve -> curve.role() == Role.BASELINE);
    }

    @Override
    public Table data() {
        return caption.table(
                List.of("series", x.label(), y.label(), "low", "high", "runs"),
                series.stream()
                        .flatMap(curve -> curve.points().stream()
                                .map(spot -> List.of(
                                        curve.label(), spot.x(), spot.y(), spot.low(), spot.high(), spot.runs()))));
    }
}
