package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.clew.testkit.MazeFormatContract;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages files of our own writing at random. Anything but a maze or a {@link BadInputException} fails the test. */
@Timeout(120)
class FuzzTest {
    private static Optional<Maze> attempt(MazeFormat format, byte[] content) {
        try {
            return Optional.of(format.read(content));
        } catch (BadInputException e) {
            assertThat(e.getMessage()).hasSizeBetween(10, 300).doesNotContain("\n");
            return Optional.empty();
        }
    }

    @ParameterizedTest
    @MethodSource("org.clew.plugins.formats.RoundTripTest#ids")
    void damageGivesAMazeOrAMessage(String id) {
        Rng random = Rng.of(Long.getLong("fuzz.seed", 1), id);
        int refused = 0;
        for (int i = Integer.getInteger("fuzz.cases", 600); i > 0; i--) {
            byte[] content = Formats.ALL.get(id).write(Formats.sample(id, random));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                content = MazeFormatContract.damage(content, random);
            }
            List<String> ids = Formats.recognising(content);
            assertThat(ids).as(new String(content, UTF_8)).hasSizeLessThan(2);
            if (!ids.isEmpty()
                    && attempt(Formats.ALL.get(ids.getFirst()), content).isEmpty()) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    /** These formats store every wall twice or carry a checksum, so one wrong byte can always be noticed. */
    @ParameterizedTest
    @ValueSource(strings = {"micromouse-binary", "micromouse-numbers", "block-png"})
    void oneWrongByteNeverGivesAnotherMaze(String id) {
        Rng random = Rng.of(2, id);
        MazeFormat format = Formats.ALL.get(id);
        for (int i = 0; i < 400; i++) {
            Maze maze = Formats.sample(id, random);
            byte[] content = format.write(maze);
            content[random.nextInt(content.length)] ^= (byte) (1 << random.nextInt(8));
            assertThat(attempt(format, content).orElse(maze)).isEqualTo(maze);
        }
    }
}
