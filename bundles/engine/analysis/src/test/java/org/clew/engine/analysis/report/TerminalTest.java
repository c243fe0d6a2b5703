package org.clew.engine.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalTest {
    @Test
    void wrapsAtSpacesAndLeavesNoneAtTheStartOfALine() {
        assertThat(Terminal.wrap("one two   three-four", 10)).containsExactly("one two", "three-four");
        assertThat(Terminal.wrap("four    five", 4)).containsExactly("four", "five");
    }

    @Test
    void wrapsALongWordAfterPunctuationButNotInANumber() {
        assertThat(Terminal.wrap("mazes/small/maze-12.txt", 12)).containsExactly("mazes/small/", "maze-12.txt");
        assertThat(Terminal.wrap("mutation.sd=0.25", 14)).containsExactly("mutation.sd=", "0.25");
    }

    @Test
    void wrapsAnywhereElseByTheWidthOnTheScreen() {
        assertThat(Terminal.wrap("abcdefg", 3)).containsExactly("abc", "def", "g");
        assertThat(Terminal.wrap("迷路迷路迷", 4)).containsExactly("迷路", "迷路", "迷");
    }
}
