package org.clew.plugins.formats;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.maze.Size;

/**
 * The lines of a text file that draw something, without the words above and below them.
 *
 * @param indent the width of the empty margin on the left
 * @param filler the commonest character, which is no part of a word even if it is a letter
 */
record Drawing(List<Line> rows, int indent, int width, char filler) {
    /** Enough for the tallest maze with a long heading. */
    private static final int MAX_LINES = 2 * Size.MAX_SIDE + 1000;

    private static final int SAMPLE = 1000;
    private static final int ASCII = 128;
    private static final String MARKS = "SGABsgab";

    /** The drawing in a file, unless the file is mostly words or is no text. */
    static Optional<Drawing> find(byte[] content) {
        List<Line> lines = Line.all(content).limit(MAX_LINES).toList();
        char filler = commonest(lines);
        int end = lines.size();
        while (end > 0 && isCaption(lines.get(end - 1), filler)) {
            end--;
        }
        int first = 0;
        while (first < end
                && (isCaption(lines.get(first), filler)
                        || (first > 0 && isUnderline(lines.get(first), lines.get(end - 1))))) {
            first++;
        }
        List<Line> rows = List.copyOf(lines.subList(first, end));
        int drawn = 0;
        int indent = Integer.MAX_VALUE;
        int right = 0;
        for (Line row : rows) {
            drawn += hasWord(row, filler) ? 0 : 1;
            indent = Math.min(indent, indentOf(row));
            right = Math.max(right, row.text().length());
        }
        if (drawn < 2 || 2 * drawn <= lines.size() || 4 * drawn < 3 * rows.size() || isMarkdown(lines)) {
            return Optional.empty();
        }
        return Optional.of(new Drawing(rows, indent, right - indent, filler));
    }

    static Drawing in(byte[] content) {
        return find(content).orElseThrow(() -> new BadInputException("the file draws no maze"));
    }

    int height() {
        return rows.size();
    }

    char at(int x, int y) {
        return rows.get(y).at(indent + x);
    }

    /** The start of a row, filled up with spaces to this length. */
    char[] row(int y, int length) {
        char[] row = new char[length];
        Arrays.fill(row, ' ');
        String text = rows.get(y).text();
        text.getChars(indent, Math.min(text.length(), indent + length), row, 0);
        return row;
    }

    BadInputException fault(int x, int y, String message) {
        return rows.get(y).fault(indent + x, message);
    }

    /** Refuses what would shift or split the drawing. */
    void check() {
        if (rows.size() > 2 * Size.MAX_SIDE + 1) {
            throw new BadInputException("the maze is too tall: the limit is " + Size.MAX_SIDE + " cells a side");
        }
        for (Line row : rows) {
            int tab = row.text().indexOf('\t', indent);
            if (tab >= 0) {
                throw row.fault(tab, "a tab has no fixed width: use spaces");
            }
            if (hasWord(row, filler)) {
                throw row.fault(
                        Line.quote(row.text().strip()) + " has a word or number inside the maze: keep one maze to a"
                                + " file, with any words above or below it");
            }
        }
    }

    private static boolean isMarkdown(List<Line> lines) {
        return lines.stream().anyMatch(line -> line.text().startsWith("```"));
    }

    private static int indentOf(Line row) {
        return row.text().length() - row.text().stripLeading().length();
    }

    /** On a tie a letter wins over punctuation. */
    private static char commonest(List<Line> lines) {
        int[] counts = new int[ASCII];
        for (Line line : lines.subList(0, Math.min(SAMPLE, lines.size()))) {
            String text = line.text();
            for (int i = 0, end = Math.min(SAMPLE, text.length()); i < end; i++) {
                char letter = text.charAt(i);
                if (letter >= counts.length) {
                    counts = Arrays.copyOf(counts, Character.MAX_VALUE + 1);
                }
                counts[letter]++;
            }
        }
        counts[' '] = 0;
        int best = 0;
        for (int letter = 1; letter < counts.length; letter++) {
            best = counts[letter] >= counts[best] ? letter : best;
        }
        return (char) best;
    }

    /** Whether two different letters or digits stand side by side, of which one is no wall, post or mark. */
    private static boolean hasWord(Line line, char filler) {
        char[] text = line.text().toCharArray();
        // Of two neighbours, one is at an odd place.
        for (int i = 1; i < text.length; i += 2) {
            char one = text[i];
            // No letter or digit comes before 0, and most of a drawing does.
            if (one >= '0'
                    && Character.isLetterOrDigit(one)
                    && (spells(one, text[i - 1], filler) || spells(one, line.at(i + 1), filler))) {
                return true;
            }
        }
        return false;
    }

    private static boolean spells(char letter, char neighbour, char filler) {
        return letter != neighbour
                && Character.isLetterOrDigit(neighbour)
                && (isForeign(letter, filler) || isForeign(neighbour, filler));
    }

    private static boolean isForeign(char letter, char filler) {
        return letter != filler && !WallText.isPost(letter) && MARKS.indexOf(letter) < 0;
    }

    /** A border is mostly wall, so a line that is half letters and digits, such as "# 7", is none. */
    private static boolean isCaption(Line line, char filler) {
        int balance = 0;
        for (char letter : line.text().toCharArray()) {
            if (letter != ' ') {
                balance += letter != filler && Character.isLetterOrDigit(letter) && !WallText.isPost(letter) ? 1 : -1;
            }
        }
        return balance >= 0 || hasWord(line, filler);
    }

    /** One character, repeated, that the maze's bottom does not use. */
    private static boolean isUnderline(Line line, Line bottom) {
        BitSet used = new BitSet();
        bottom.text().chars().forEach(used::set);
        String rule = line.text().strip();
        return rule.chars().allMatch(letter -> letter == rule.charAt(0) && !used.get(letter));
    }
}
