package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Stream;
import org.clew.api.BadInputException;

/** A line of a text file that is not blank, without its trailing spaces. */
record Line(int number, String text) {
    private static final String BYTE_ORDER_MARK = Character.toString(0xFEFF);
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final int QUOTED_LENGTH = 30;

    /** Splits lazily, so that a format can refuse a huge file by its beginning. */
    static Stream<Line> all(byte[] content) {
        if (isBinary(content)) {
            return Stream.empty();
        }
        int[] number = {0};
        return tidy(new String(content, UTF_8)).lines().mapMulti((text, lines) -> {
            number[0]++;
            String tidied = text.stripTrailing();
            if (!tidied.isEmpty()) {
                lines.accept(new Line(number[0], tidied));
            }
        });
    }

    /** Images and binary mazes begin with control characters, of which a damaged text has one or two at most. */
    static boolean isBinary(byte[] content) {
        int controls = 0;
        for (int i = 0; i < Math.min(content.length, 32); i++) {
            controls += content[i] >= 0 && content[i] < ' ' && "\t\n\r".indexOf(content[i]) < 0 ? 1 : 0;
        }
        return controls >= 4;
    }

    private static String tidy(String text) {
        return text.replace(BYTE_ORDER_MARK, "").replace(NO_BREAK_SPACE, ' ');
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
