package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    private static void assertRefused(byte[] content, String message) {
        assertThatThrownBy(() -> Formats.read(content))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
        "+---+---+;| S   G |;+   +---+;|       |" => cut short
        "+---+---+;| S   G |;+   +---+;|       |;+   +---+" => line 5, column 3: the border is open
        "#######;#S   G#;# # # #;#     #" => line 4, column 1: the maze ends without its bottom border
        "+---+---+;| S   S |;+---+---+" => line 2, column 7: this is a second start
        "+---+---+;| S     |;+---+---+" => no goal
        "+---+---+;|     G |;+---+---+" => no start
        "+---+---+;| S  |G |;+---+---+" => line 2, column 6: '|' is inside a cell
        "+---+---+;| S G   |;+---+---+" => where a wall goes
        "+---+---+;| S   G |;+---+---+;|       |;+--+---+" => line 5, column 5: a post is missing
        "+---+---+;| S   G ||;+---+---+" => longer than
        "+---+---+;| S\tG |;+---+---+" => tab
        "#####;#   #;#####" => 0 open blocks
        "# # #;#   #;# ###" => line 3, column 2: the border has 3 open blocks
        "#####;#SG #;#####" => between two cells
        "#####;#S G#;#####;Maze 2;#####;#S G#;#####" => line 4: 'Maze 2'
        "0 0 1 0 1 1;1 0 1 1 1 1;2 0 1 1 1 1" => line 1: cell (0, 0) has no wall to the east, but cell (1, 0) at line 2
        "0 0 1 0 1 1;1 0 1 0 1 0;2 0 1 0 1 0" => that is the border
        "0 0 1 0 1 1;2 0 1 1 1 0" => cell (1, 0) is missing
        "0 0 1 0 1 1;1 0 1 0 1 0;1 0 1 0 1 0" => on line 2 already
        "0 0 1 0 1 1;1 0 1 0 2 0;2 0 1 1 1 0" => line 2: '1 0 1 0 2 0' is not a cell
        "0 0 1 0 1 1;99999 99999 1 1 1 0" => 100000x100000 is too large
        "2;3 4;0;5 6;0 0 9 0" => counts 2 walls, but 1 follow
        "1;3 4;0;5 6;0 0 9 0;9 0" => line 6: a wall needs 4 numbers
        "2;3 4;0;5 6;0 0 9 0;9 0 9" => line 6: a wall needs 4 numbers
        "1;3 4;0;5,5 6;0 0 9 0" => line 4: '5,5' has a comma
        "1;3 4;0;5 6;0 0 9 1e99" => not a finite number
        """)
    void damagedTextIsRefusedWithItsPlace(String lines, String message) {
        assertRefused(lines.replace(';', '\n').getBytes(UTF_8), message);
    }

    @ParameterizedTest
    @CsvSource({"micromouse-binary, has 256 bytes", "block-png, damaged", "block-bmp, damaged"})
    void aFileThatIsCutShortIsRefused(String id, String message) {
        byte[] content = Formats.ALL.get(id).write(Formats.sample(id, Rng.of(1)));
        assertRefused(Arrays.copyOf(content, content.length - 9), message);
    }

    @Test
    void aHugeImageIsRefusedByItsHeader() {
        byte[] content = ImageFile.PNG.encode(new BufferedImage(9, 9, BufferedImage.TYPE_BYTE_BINARY));
        ByteBuffer.wrap(content).putInt(16, 100_000).putInt(20, 100_000);
        assertRefused(content, "100000x100000 blocks is too large");
    }

    @Test
    void hugeTextsAreRefused() {
        String posts = "+---".repeat(10_001) + "+\n";
        assertRefused((posts + "|\n" + posts).getBytes(UTF_8), "10001x1 is too large");
        assertRefused(("+---+\n|   |\n".repeat(50_000) + "+---+").getBytes(UTF_8), "too large");
        assertRefused(("#".repeat(20_000) + "\n" + "# #\n".repeat(20_000)).getBytes(UTF_8), "too large");
        assertRefused(("100001\n1 1\n0\n2 2\n" + "0 0 1 1\n".repeat(100_003)).getBytes(UTF_8), "limit of 100000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Mazes from the 2019 contest.",
                "# Mazes\n\nThese came from the club.\n\n- one\n- two\n",
                "README\n======\n\nAsk Ann.\n------\n",
                "##########\n# README #\n##########\n",
                "# Example\n```\n+---+---+\n| S   G |\n+---+---+\n|       |\n+---+---+\n```\n",
                "| file | size |\n|------|------|\n| a.txt | 3x3 |\n",
                "+------+------+\n| file | size |\n+------+------+\n| big  | 9x9  |\n+------+------+\n",
                "BMP and PNG files are in the other folder.\n",
                "file,width\na.txt,3\nb.txt,4\n",
                "1,2,3\n4,5,6\n7,8,9\n",
                "12\n15\n17\n11\n",
                "0.5 1.5\n0.6 1.7\n0.9 2.2\n",
                "{\n  \"a\": [\n    {}\n  ]\n}\n",
                "*.o\n*~\n.*\n"
            })
    void otherFilesAreRecognisedByNoFormat(String text) {
        assertThat(Formats.recognising(text.getBytes(UTF_8))).isEmpty();
    }

    @Test
    void aPhotographIsRecognisedByNoFormat() {
        BufferedImage image = new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 1200).forEach(i -> image.setRGB(i % 40, i / 40, i / 7 % 50 * 0x030303));
        assertThat(Formats.recognising(ImageFile.PNG.encode(image))).isEmpty();
    }
}
