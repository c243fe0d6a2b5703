package org.clew.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.junit.jupiter.api.Test;

/** The tests that every {@link MazeFormat} passes. */
public abstract class MazeFormatContract extends Contract<MazeFormat> {
    private static final byte[] LIKELY = " \n\t#+-|oSG0159.,e".getBytes(UTF_8);

    /** For a plugin's test. */
    protected MazeFormatContract() {}

    /** A maze to write. Override it if the format cannot hold every maze of cells. */
    protected Maze maze(Rng random) {
        return TestMazes.any(random);
    }

    @Override
    protected final Object use(MazeFormat format, Rng random) {
        return format.write(maze(random));
    }

    @Test
    final void readsWhatItWrites() {
        MazeFormat format = create();
        Rng random = Rng.of(1);
        for (int i = 0; i < 100; i++) {
            Maze maze = maze(random);
            byte[] content = format.write(maze);
            assertTrue(format.recognises(content), "It does not recognise its own file of " + maze);
            assertEquals(maze, format.read(content), "A maze changed by being written and read");
            assertEquals(Optional.of(maze), format.readIfRecognised(content), "Its two ways to read disagree");
        }
    }

    @Test
    final void leavesOtherFilesAlone() {
        for (String text : List.of("", "\n", "# Mazes\n\nThese came from the club.\n", "file,width\na.txt,3\n")) {
            assertFalse(create().recognises(text.getBytes(UTF_8)), "It takes this for a maze: " + text);
        }
    }

    @Test
    final void answersDamageWithAMazeOrAMessage() {
        MazeFormat format = create();
        Rng random = Rng.of(2);
        for (int i = 0; i < 300; i++) {
            byte[] content = damage(format.write(maze(random)), random);
            try {
                if (format.recognises(content)) {
                    format.read(content);
                }
            } catch (BadInputException e) {
                assertFalse(String.valueOf(e.getMessage()).isBlank(), "A refusal has no message");
            } catch (RuntimeException e) {
                throw new AssertionError(
                        "Throw BadInputException for a damaged file:\n" + new String(content, UTF_8), e);
            }
        }
    }

    /** A copy in which one stretch is cut out, repeated or overwritten. */
    public static byte[] damage(byte[] content, Rng random) {
        int from = random.nextInt(content.length + 1);
        int length = random.chance(0.1) ? content.length : random.nextInt(random.chance(0.2) ? 40 : 2);
        int to = Math.min(content.length, from + length);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(content, 0, from);
        switch (random.nextInt(4)) {
            case 0 -> out.write(LIKELY[random.nextInt(LIKELY.length)]);
            case 1 -> out.write(random.nextInt(256));
            case 2 -> out.write(content, from / 2, to - from / 2);
            default -> {}
        }
        out.write(content, to, content.length - to);
        return out.toByteArray();
    }
}
