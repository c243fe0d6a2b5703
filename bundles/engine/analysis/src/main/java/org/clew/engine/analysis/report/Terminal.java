package org.clew.engine.analysis.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.clew.engine.analysis.Words;

/** Measures and wraps text for a fixed-width font. */
final class Terminal {
    static final int WIDTH = 100;

    /** A letter with its accents, or one emoji. */
    private static final Pattern GLYPH = Pattern.compile("\\X");

    private static final Pattern WIDE =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsEmoji_Presentation}]");

    private static final String MARKS = "/=_-.";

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
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        int taken = 0;
        for (String piece : pieces(plain, width)) {
            if (taken > 0 && !piece.isBlank() && !fits(piece, width - taken)) {
                lines.add(line.toString().stripTrailing());
                line.setLength(0);
                taken = 0;
            }
            line.append(piece);
            taken += width(piece);
        }
        lines.add(line.toString().stripTrailing());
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

    private static List<String> pieces(String text, int width) {
        List<String> pieces = new ArrayList<>();
        for (String word : splitAfter(" ", text)) {
            for (String part : fits(word, width) ? List.of(word) : splitAfter(MARKS, word)) {
                if (fits(part, width)) {
                    pieces.add(part);
                } else {
                    pieces.addAll(glyphs(part));
                }
            }
        }
        return pieces;
    }

    /** A decimal point splits nothing. */
    private static List<String> splitAfter(String marks, String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = 1; end < text.length(); end++) {
            char last = text.charAt(end - 1);
            if (marks.indexOf(last) >= 0 && !(last == '.' && Character.isDigit(text.charAt(end)))) {
                parts.add(text.substring(start, end));
                start = end;
            }
        }
        parts.add(text.substring(start));
        return parts;
    }

    private static boolean fits(String text, int width) {
        return width(text.stripTrailing()) <= width;
    }

    private static List<String> glyphs(String text) {
        return GLYPH.matcher(text).results().map(MatchResult::group).toList();
    }
}
