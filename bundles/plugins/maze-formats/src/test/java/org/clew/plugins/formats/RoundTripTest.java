package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final List<UnaryOperator<String>> AS_PEOPLE_SAVE_THEM = List.of(
            text -> text.replace("\n", "\r\n"),
            text -> text.replace("\n", "\r"),
            text -> (char) 0xFEFF + text,
            text -> text.replace("\n", " \t \n"),
            text -> text.replace("\n", "\n\n"),
            text -> text.replace(' ', (char) 0xA0),
            text -> "\n\n" + text + "\n\n",
            text -> "Maze 3 of the 2019 final\n" + text,
            text -> "# 7\n" + text,
            text -> "16x16\n" + text,
            text -> "Bludiště\n========\n\n" + text,
            text -> text.toLowerCase(Locale.ROOT),
            text -> text.indent(4),
            String::stripTrailing);

    static Set<String> ids() {
        return Formats.ALL.keySet();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void whatIsWrittenIsRecognisedByItsFormatAloneAndReadBackEqual(String id) {
        Rng random = Rng.of(1, id);
        for (int i = 0; i < 150; i++) {
            Maze maze = Formats.sample(id, random);
            byte[] content = Formats.ALL.get(id).write(maze);
            assertThat(Formats.read(content)).isEqualTo(maze);
            assertThat(Formats.recognising(content)).containsExactly(id);
        }
    }

    @Test
    void aContestMazeSurvivesEveryFormatOfCellsInTurn() {
        Maze original = Formats.sample("micromouse-binary", Rng.of(2));
        Maze maze = original;
        for (MazeFormat format : Formats.ALL.headMap("segments").values()) {
            maze = Formats.read(format.write(maze));
        }
        assertThat(Formats.read(new WallText().write(maze))).isEqualTo(original);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall-text", "block-text", "micromouse-numbers", "segments"})
    void textGivesTheSameMazeHoweverItWasSaved(String id) {
        Rng random = Rng.of(3, id);
        for (int i = 0; i < 15; i++) {
            Maze maze = Formats.sample(id, random);
            String text = new String(Formats.ALL.get(id).write(maze), UTF_8);
            AS_PEOPLE_SAVE_THEM.forEach(
                    change -> assertThat(Formats.read(change.apply(text))).isEqualTo(maze));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "micromouse-numbers, wall-text, cannot mark a start",
        "micromouse-binary, micromouse-numbers, only mazes of 16x16",
        "block-png, segments, has no cells",
        "segments, wall-text, a maze of cells"
    })
    void aFormatRefusesWhatItCannotHold(String id, String source, String message) {
        assertThatThrownBy(() -> Formats.ALL.get(id).write(Formats.sample(source, Rng.of(4))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
