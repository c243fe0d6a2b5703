package org.clew.engine.charts;

import java.awt.Color;
import java.util.List;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.HeatMap;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.PaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYZDataset;

/** Draws a heat map, with each tile's value written on it unless the sides are ranges. */
final class Tiles {
    private Tiles() {}

    /** Viridis (Smith and van der Walt), which brightens evenly, and does so for colour-blind readers too. */
    private record Shades(double low, double high, Direction direction) implements PaintScale {
        private static final int[] STOPS = {
            0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725
        };

        static Shades of(HeatMap map) {
            double room = map.range().low() < map.range().high() ? 0 : 1;
            return new Shades(
                    map.range().low() - room,
                    map.range().high() + room,
                    map.shade().direction());
        }

        /** From 0 for the worst value to 1 for the best. */
        double merit(double value) {
            double share = Math.clamp((value - low) / (high - low), 0, 1);
            return direction == Direction.MAXIMISE ? share : 1 - share;
        }

        @Override
        public double getLowerBound() {
            return low;
        }

        @Override
        public double getUpperBound() {
            return high;
        }

        @Override
        public Color getPaint(double value) {
            double place = merit(value) * (STOPS.length - 1);
            int stop = Math.min((int) place, STOPS.length - 2);
            int rgb = 0;
            for (int shift = 0; shift <= 16; shift += 8) {
                int from = STOPS[stop] >> shift & 0xff;
                int to = STOPS[stop + 1] >> shift & 0xff;
                rgb |= (int) Math.round(from + (to - from) * (place - stop)) << shift;
            }
            return new Color(rgb);
        }
    }

    static XYPlot plot(HeatMap map, Theme theme) {
        List<HeatMap.Tile> tiles = map.tiles();
        DefaultXYZDataset dataset = new DefaultXYZDataset();
        dataset.addSeries(0, new double[][] {
            tiles.stream()
                    .mapToDouble(tile -> middle(map.columns(), tile.column()))
                    .toArray(),
            tiles.stream().mapToDouble(tile -> middle(map.rows(), tile.row())).toArray(),
            tiles.stream().mapToDouble(HeatMap.Tile::value).toArray()
        });
        Shades shades = Shades.of(map);
        XYBlockRenderer renderer = new XYBlockRenderer();
        renderer.setPaintScale(shades);
        renderer.setBlockWidth(step(map.columns()));
        renderer.setBlockHeight(step(map.rows()));
        renderer.setDefaultToolTipGenerator((_, _, item) -> tip(map, tiles.get(item)));
        ValueAxis columns = axis(map.columns(), theme);
        int longest =
                map.columns().values().stream().mapToInt(String::length).max().orElse(0);
        columns.setVerticalTickLabels(
                map.isSweep() && longest * map.columns().values().size() > 60 && longest > 4);
        XYPlot plot = new XYPlot(dataset, columns, axis(map.rows(), theme), renderer);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        for (HeatMap.Tile tile : map.isSweep() ? tiles : List.<HeatMap.Tile>of()) {
            XYTextAnnotation value =
                    new XYTextAnnotation(Words.number(tile.value(), map.shade().decimals()), tile.column(), tile.row());
            value.setFont(Theme.SMALL);
            value.setPaint(shades.merit(tile.value()) > 0.5 ? Color.BLACK : Color.WHITE);
            plot.addAnnotation(value, false);
        }
        return plot;
    }

    static PaintScaleLegend legend(HeatMap map, Theme theme) {
        Shades shades = Shades.of(map);
        ValueAxis axis = Axes.style(Axes.linear(new Range(shades.low(), shades.high())), theme);
        axis.setLabel(map.shade().label());
        axis.setAxisLineVisible(false);
        PaintScaleLegend legend = new PaintScaleLegend(shades, axis);
        legend.setPosition(RectangleEdge.RIGHT);
        legend.setAxisLocation(AxisLocation.TOP_OR_RIGHT);
        legend.setStripWidth(12);
        legend.setSubdivisionCount(48);
        legend.setStripOutlineVisible(false);
        legend.setBackgroundPaint(null);
        legend.setMargin(8, 0, 44, 0);
        return legend;
    }

    private static double step(HeatMap.Side side) {
        return side.range()
                .map(range -> (range.high() - range.low()) / side.values().size())
                .orElse(1.0);
    }

    /** Where a column or row lies on its axis. */
    private static double middle(HeatMap.Side side, int index) {
        return side.range()
                .map(range -> range.low() + (index + 0.5) * step(side))
                .orElse((double) index);
    }

    private static ValueAxis axis(HeatMap.Side side, Theme theme) {
        ValueAxis axis = side.range()
                .map(range -> Axes.linear(new Range(range.low(), range.high())))
                .orElseGet(() -> symbols(side));
        axis.setLabel(Words.printable(side.label()));
        return Axes.style(axis, theme);
    }

    private static SymbolAxis symbols(HeatMap.Side side) {
        SymbolAxis axis =
                new SymbolAxis("", side.values().stream().map(Words::printable).toArray(String[]::new));
        axis.setGridBandsVisible(false);
        axis.setAxisLineVisible(false);
        axis.setTickMarksVisible(false);
        axis.setRange(-0.5, side.values().size() - 0.5);
        return axis;
    }

    private static String tip(HeatMap map, HeatMap.Tile tile) {
        return map.columns().label() + " " + map.columns().values().get(tile.column()) + ", "
                + map.rows().label() + " " + map.rows().values().get(tile.row()) + "\n"
                + (map.isSweep()
                        ? "Median " + Numerals.tip(tile.value()) + ", " + Words.count(tile.runs(), "run")
                        : map.shade().label() + " " + Numerals.tip(tile.value()));
    }
}
