package org.clew.plugins.formats;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text files that are lines of numbers, with {@code #} comments and perhaps a title. */
final class Numbers {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d++,\\d++");
    private static final int SAMPLE = 200;
    private static final int SAMPLE_BYTES = 1 << 16;
    private static final int MAX_TITLE = 10;
    private static final int MAX_LINE = 1_000_000;

    private Numbers() {}

    /** The first lines of numbers, or none unless most lines are numbers. */
    static List<Line> sample(byte[] content) {
        List<Line> lines = uncommented(Arrays.copyOf(content, Math.min(content.length, SAMPLE_BYTES)))
                .limit(SAMPLE)
                .toList();
        List<Line> numeric = lines.stream().filter(Numbers::isNumeric).toList();
        return 2 * numeric.size() > lines.size() ? numeric : List.of();
    }

    /** The lines below the title. A damaged first line passes for one, and the readers then miss what it held. */
    static Stream<Line> body(byte[] content) {
        long title = uncommented(content)
                .limit(MAX_TITLE)
                .takeWhile(line -> !isNumeric(line))
                .count();
        return uncommented(content).skip(title);
    }

    static List<String> words(Line line) {
        if (line.text().length() > MAX_LINE) {
            throw line.fault("the line is longer than the limit of " + MAX_LINE + " characters");
        }
        return List.of(SPACES.split(line.text(), -1));
    }

    static float parse(Line line, String word) {
        if (DECIMAL_COMMA.matcher(word).matches()) {
            throw line.fault(Line.quote(word) + " has a comma: write a decimal point, and spaces between numbers");
        }
        float value = NUMBER.matcher(word).matches() ? Float.parseFloat(word) : Float.NaN;
        if (!Float.isFinite(value)) {
            throw line.fault(Line.quote(word)
                    + " is not a finite number: write one such as 12 or 0.5, and begin comments with #");
        }
        return value;
    }

    private static Stream<Line> uncommented(byte[] content) {
        return Line.all(content)
                .map(line -> {
                    int comment = line.text().indexOf('#');
                    return new Line(
                            line.number(),
                            (comment < 0 ? line.text() : line.text().substring(0, comment)).strip());
                })
                .filter(line -> !line.text().isEmpty());
    }

    /** The last character rules out a row of a drawing, without the cost of splitting it. */
    private static boolean isNumeric(Line line) {
        char last = line.at(line.text().length() - 1);
        return (last == '.' || Character.isDigit(last))
                && words(line).stream()
                        .allMatch(word -> NUMBER.matcher(word).matches()
                                || DECIMAL_COMMA.matcher(word).matches());
    }
}
