package org.clew.engine.charts;

import java.math.BigDecimal;
import java.math.MathContext;
import org.clew.engine.analysis.Words;

/** Numbers on axes and in tooltips, whatever the locale. */
final class Numerals {
    private Numerals() {}

    /** With no digit that is only rounding, and with commas between the thousands. */
    static String of(double value, int digits) {
        BigDecimal rounded =
                BigDecimal.valueOf(value).round(new MathContext(digits)).stripTrailingZeros();
        int decimals = Math.max(0, rounded.scale());
        return decimals > 8 || Math.abs(value) >= 1e12
                ? rounded.toString()
                : Words.number(decimals == 0 ? Math.rint(value) + 0.0 : rounded.doubleValue(), decimals);
    }

    static String tick(double value) {
        return of(value, 10);
    }

    static String tip(double value) {
        return of(value, 4);
    }
}
