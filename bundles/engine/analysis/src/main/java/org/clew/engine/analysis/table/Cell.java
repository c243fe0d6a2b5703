package org.clew.engine.analysis.table;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.stats.Interval;

/** What a table holds in one place. */
public sealed interface Cell {

    /** Numbers by size, before any text. */
    Comparator<Cell> ORDER = Comparator.comparingDouble(Cell::value).thenComparing(Cell::text);

    /** As people read it; empty for none. */
    String text();

    /** The number to sort by; NaN for text. */
    double value();

    /** The unrounded numbers, for programs to read, each by what it adds to its column's name. */
    default SequencedMap<String, Double> parts() {
        return new LinkedHashMap<>(Map.of("", value()));
    }

    /** Whether to draw the eye to it. */
    default boolean isStrong() {
        return false;
    }

    /** Words, which may be a user's. */
    record Text(String text) implements Cell {
        public static final Cell EMPTY = new Text("");

        @Override
        public double value() {
            return Double.NaN;
        }
    }

    /** A number, shown with so many decimals and then its unit. */
    record Decimal(double value, int decimals, String unit) implements Cell {
        public Decimal(double value, int decimals) {
            this(value, decimals, "");
        }

        @Override
        public String text() {
            return Double.isNaN(value) ? "" : Words.number(value, decimals) + unit;
        }
    }

    /** A count out of a whole, such as 18/20. */
    record Share(int count, int whole) implements Cell {
        @Override
        public String text() {
            return Words.number(count) + "/" + Words.number(whole);
        }

        @Override
        public double value() {
            return (double) count / whole;
        }

        @Override
        public SequencedMap<String, Double> parts() {
            SequencedMap<String, Double> parts = new LinkedHashMap<>(Map.of("", (double) count));
            parts.put("of", (double) whole);
            return parts;
        }
    }

    /** An interval, such as that of a median. */
    record Range(Interval interval, int decimals) implements Cell {
        @Override
        public String text() {
            return Double.isNaN(value())
                    ? ""
                    : "[" + Words.number(interval.low(), decimals) + ", " + Words.number(interval.high(), decimals)
                            + "]";
        }

        @Override
        public double value() {
            return interval.low();
        }

        @Override
        public SequencedMap<String, Double> parts() {
            SequencedMap<String, Double> parts = new LinkedHashMap<>(Map.of("low", interval.low()));
            parts.put("high", interval.high());
            return parts;
        }
    }

    /** A mean, with its standard deviation in brackets. */
    record Mean(double value, double sd, int decimals) implements Cell {
        @Override
        public String text() {
            return new Decimal(value, decimals).text()
                    + (Double.isNaN(sd) ? "" : " (" + Words.number(sd, decimals) + ")");
        }

        @Override
        public SequencedMap<String, Double> parts() {
            SequencedMap<String, Double> parts = Cell.super.parts();
            parts.put("sd", sd);
            return parts;
        }
    }

    /**
     * A p-value.
     *
     * @param decisive whether it is the corrected one, which decides
     */
    record PValue(double value, boolean decisive) implements Cell {
        private static final double LEVEL = 0.05;
        private static final double SMALLEST = 0.001;

        @Override
        public String text() {
            return value < SMALLEST ? "<" + SMALLEST : new Decimal(value, 3).text();
        }

        @Override
        public boolean isStrong() {
            return decisive && value < LEVEL;
        }
    }
}
