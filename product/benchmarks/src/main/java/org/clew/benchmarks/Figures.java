package org.clew.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Measurements and targets as the tables show them. */
public final class Figures {
    private Figures() {}

    /** Three significant digits. */
    public static String number(double value) {
        BigDecimal rounded = new BigDecimal(value, new MathContext(3)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }

    public static String nanos(double nanos) {
        return nanos < 1e3
                ? number(nanos) + " ns"
                : nanos < 1e6 ? number(nanos / 1e3) + " µs" : number(nanos / 1e6) + " ms";
    }

    public static String seconds(double seconds) {
        return number(seconds) + " s";
    }

    public static String megabytes(long bytes) {
        return number(bytes / 1e6) + " MB";
    }

    /** A target, and how it fared. */
    public static String target(String target, boolean met) {
        return target + (met ? ": met" : ": **missed**");
    }

    public static String atLeast(double target, double ratio) {
        return target(number(target), ratio >= target);
    }
}
