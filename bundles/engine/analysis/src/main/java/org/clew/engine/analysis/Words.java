package org.clew.engine.analysis;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Numbers and names as reports write them, whatever the locale. */
public final class Words {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF]");

    private static final int MOST_NAMED = 5;

    private Words() {}

    /** On one line, with a space for each character that would command a terminal or break a document. */
    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    public static String number(long value) {
        return number((double) value, 0);
    }

    /** With commas between the thousands. */
    public static String number(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        // String.format would take a tenth of a large report's time.
        StringBuilder digits = new StringBuilder(BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString());
        int first = digits.charAt(0) == '-' ? 1 : 0;
        for (int comma = (decimals == 0 ? digits.length() : digits.indexOf(".")) - 3; comma > first; comma -= 3) {
            digits.insert(comma, ',');
        }
        return digits.toString();
    }

    /** Such as "1 run" or "1,000 runs". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** The names, or only their count if they are many. */
    public static String some(List<String> names, String noun) {
        return names.size() > MOST_NAMED ? count(names.size(), noun) : String.join(", ", names);
    }

    /** Every digit, with no exponent and no commas; empty for NaN. */
    public static String exact(double value) {
        if (Double.isFinite(value)) {
            return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
        }
        return Double.isNaN(value) ? "" : Double.toString(value);
    }

    /** The name, with a number after it if it is taken; then it is taken too. */
    public static String unique(String name, Set<String> taken) {
        String free = name;
        for (int number = 2; !taken.add(free); number++) {
            free = name + "-" + number;
        }
        return free;
    }

    /** Rising numbers with their runs joined, such as "1-3, 7". */
    public static String ranges(List<Integer> numbers) {
        StringJoiner text = new StringJoiner(", ");
        int first = 0;
        for (int last = 0; last < numbers.size(); last++) {
            if (last + 1 == numbers.size() || numbers.get(last + 1) != numbers.get(last) + 1) {
                text.add(numbers.get(first) + (first == last ? "" : "-" + numbers.get(last)));
                first = last + 1;
            }
        }
        return text.toString();
    }
}
