package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.BadInputException;

/** A line of a text file that is not blank, without its trailing spaces. */
record Line(int number, String text) {
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final int QUOTED_LENGTH = 30;

    /** Reads lazily, so that a format can refuse a huge file by its beginning. */
    static Stream<Line> all(byte[] content) {
        if (isBinary(content)) {
            return Stream.empty();
        }
        AtomicInteger number = new AtomicInteger();
        return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(content), UTF_8))
                .lines()
                .map(text -> new Line(number.incrementAndGet(), tidy(text)))
                .filter(line -> !line.text.isEmpty());
    }

    /** Images and binary mazes begin with control characters, of which a damaged text has one or two at most. */
    static boolean isBinary(byte[] content) {
        return IntStream.range(0, Math.min(content.length, 32))
                        .filter(i -> content[i] >= 0 && content[i] < ' ' && "\t\n\r".indexOf(content[i]) < 0)
                        .count()
                >= 4;
    }

    private static String tidy(String text) {
        return text.replace(String.valueOf(BYTE_ORDER_MARK), "")
                .replace(NO_BREAK_SPACE, ' ')
                .stripTrailing();
    }

    /** A piece of a file, short and printable enough for a message. */
    static String quote(String text) {
        String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return "'" + start.replaceAll("\\p{C}", "?") + "'";
    }

    /** The character in a column, counted from 0, or a space past the end. */
    char at(int column) {
        return column < text.length() ? text.charAt(column) : ' ';
    }

    BadInputException fault(String message) {
        return new BadInputException("line " + number + ": " + message);
    }

    BadInputException fault(int column, String message) {
        return new BadInputException("line " + number + ", column " + (column + 1) + ": " + message);
    }
}
