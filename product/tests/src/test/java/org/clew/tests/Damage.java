package org.clew.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.clew.api.BadInputException;
import org.clew.api.Rng;

/** Seeded damage to a file. */
final class Damage {
    private static final byte[] MARKS = "{}[]:,&*!|>'\"%@#-\n\t 0.e\0".getBytes(UTF_8);

    private Damage() {}

    /** Reads many damaged copies, and gives the messages of those that are refused. Any other exception is let through. */
    static List<String> refusals(byte[] sound, int copies, Consumer<byte[]> reader) {
        Rng random = Rng.of(1);
        List<String> messages = new ArrayList<>();
        for (int copy = 0; copy < copies; copy++) {
            byte[] content = Arrays.copyOf(sound, random.chance(0.2) ? 1 + random.nextInt(sound.length) : sound.length);
            for (int change = random.nextInt(4); change > 0; change--) {
                content[random.nextInt(content.length)] =
                        random.chance(0.8) ? MARKS[random.nextInt(MARKS.length)] : (byte) random.nextInt(256);
            }
            try {
                reader.accept(content);
            } catch (BadInputException e) {
                messages.add(e.getMessage());
            }
        }
        return messages;
    }
}
