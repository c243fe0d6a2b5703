package org.clew.cli.internal;

/** Lays out prose for a terminal. */
final class Text {
    static final int WIDTH = 100;

    private Text() {}

    /** A term, and beside it a description that wraps within its column. A term too long for its column gets its own line. */
    static String entry(int indent, String term, int column, String description) {
        StringBuilder text = new StringBuilder(" ".repeat(indent)).append(term);
        int position = text.length();
        boolean lineHasWords = !term.isEmpty() && position + 2 > column;
        for (String word : description.split(" ", -1)) {
            if (lineHasWords && (position + 1 + word.length() > WIDTH || text.length() == indent + term.length())) {
                text.append('\n');
                position = 0;
            }
            int gap = Math.max(1, column - position);
            text.append(" ".repeat(gap)).append(word);
            position += gap + word.length();
            lineHasWords = true;
        }
        return text.toString().stripTrailing();
    }
}
