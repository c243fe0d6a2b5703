package org.clew.engine.document;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.ValueType;

/** Reads numbers and flags as people type them, in any locale. */
public final class Scalars {
    private static final int MAX_LENGTH = 100;
    private static final Pattern GROUPING =
            Pattern.compile("(?<=\\d)_(?=\\d)|(?<=\\d)[ \\u00a0\\u202f](?=\\d{3}(\\D|$))");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern WITH_COMMA = Pattern.compile("[-+]?[\\d.]*,[\\d,.]+");
    private static final Pattern THOUSANDS_DOT = Pattern.compile("[1-9]\\d{0,2}\\.\\d{3}");

    private Scalars() {}

    public static long whole(String text, ValueType.Whole type) {
        if (THOUSANDS_DOT.matcher(text.strip()).matches()) {
            throw new BadInputException(
                    Names.quote(text) + " could mean two numbers: write it without the dot, such as 300_000");
        }
        BigDecimal number = number(text, type);
        if (number.stripTrailingZeros().scale() > 0
                || number.compareTo(BigDecimal.valueOf(type.min())) < 0
                || number.compareTo(BigDecimal.valueOf(type.max())) > 0) {
            BigDecimal nearest = number.setScale(0, RoundingMode.HALF_UP)
                    .max(BigDecimal.valueOf(type.min()))
                    .min(BigDecimal.valueOf(type.max()));
            throw outOfRange(text, type, nearest);
        }
        return number.longValueExact();
    }

    public static double decimal(String text, ValueType.Decimal type) {
        double number = number(text, type).doubleValue();
        if (Double.isInfinite(number)) {
            throw mismatch(text, type);
        }
        if (number < type.min() || number > type.max()) {
            throw outOfRange(text, type, BigDecimal.valueOf(Math.clamp(number, type.min(), type.max())));
        }
        return number;
    }

    public static boolean flag(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw mismatch(text, ValueType.Simple.FLAG);
        };
    }

    /** The error for a value of the wrong type. */
    public static BadInputException mismatch(String text, ValueType type) {
        return new BadInputException("must be " + type.describe() + ", not " + Names.quote(text));
    }

    private static BadInputException outOfRange(String text, ValueType type, BigDecimal nearest) {
        return new BadInputException(mismatch(text, type).getMessage() + ". The nearest valid value is "
                + nearest.stripTrailingZeros().toPlainString() + ".");
    }

    private static BigDecimal number(String text, ValueType type) {
        if (text.length() > MAX_LENGTH) {
            throw mismatch(text, type);
        }
        String digits = GROUPING.matcher(text.strip()).replaceAll("");
        if (WITH_COMMA.matcher(digits).matches()) {
            throw new BadInputException(Names.quote(text) + " has a comma: " + Documents.COMMA_ADVICE);
        }
        if (!NUMBER.matcher(digits).matches()) {
            throw mismatch(text, type);
        }
        return new BigDecimal(digits);
    }
}
