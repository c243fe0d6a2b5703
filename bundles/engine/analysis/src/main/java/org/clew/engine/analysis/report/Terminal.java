package org.clew.engine.analysis.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;

/** Measures and wraps text for a fixed-width font. */
final class Terminal {
    static final int WIDTH = 100;

    /** A letter with its accents, or one emoji. */
    private static final Pattern GLYPH = Pattern.compile("\\X");

    private static final Pattern WIDE =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsEmoji_Presentation}]");

    private static final Pattern AFTER_SPACE = Pattern.compile("(?<= )");
    private static final Pattern AFTER_MARK = Pattern.compile("(?<=[/=_-])|(?<=\\.)(?![0-9])");

    private Terminal() {}

    static int width(String text) {
        if (isPlain(text)) {
            return text.length();
        }
        return glyphs(text).stream()
                .mapToInt(glyph -> WIDE.matcher(glyph).lookingAt() ? 2 : 1)
                .sum();
    }

    static String pad(String text, int width, boolean left) {
        String room = " ".repeat(Math.max(0, width - width(text)));
        return left ? text + room : room + text;
    }

    /** Breaks at spaces, failing that after punctuation, and failing that anywhere. There is at least one line. */
    static List<String> wrap(String text, int width) {
        String plain = isPlain(text) ? text : Words.printable(text);
        if (width(plain) <= width) {
            return List.of(plain);
        }
        List<String> pieces = AFTER_SPACE
                .splitAsStream(plain)
                .flatMap(word -> fits(word, width) ? Stream.of(word) : AFTER_MARK.splitAsStream(word))
                .flatMap(piece -> fits(piece, width) ? Stream.of(piece) : glyphs(piece).stream())
                .toList();
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String piece : pieces) {
            if (!line.isEmpty() && !fits(line + piece, width)) {
                lines.add(line.stripTrailing());
                line = "";
            }
            line += piece;
        }
        lines.add(line.stripTrailing());
        return List.copyOf(lines);
    }

    /** Wrapped lines, each with its end. */
    static String paragraph(String text, String indent) {
        return wrap(text, WIDTH - indent.length()).stream()
                .map(line -> indent + line + "\n")
                .collect(Collectors.joining());
    }

    /** Printable ASCII, as nearly every cell is. It needs none of the patterns, which would take most of a long table's time. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    private static boolean fits(String text, int width) {
        return width(text.stripTrailing()) <= width;
    }

    private static List<String> glyphs(String text) {
        return GLYPH.matcher(text).results().map(MatchResult::group).toList();
    }
}
