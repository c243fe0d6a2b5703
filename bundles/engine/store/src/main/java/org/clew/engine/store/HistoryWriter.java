package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.SequencedMap;
import java.util.regex.Pattern;

/** Appends to a history. A checkpoint holds the length that is valid, and a resumed run cuts off the rest. */
public final class HistoryWriter {
    private static final Pattern NOT_FOR_A_HEADER = Pattern.compile("[^\\p{L}\\p{N} ._-]|^-");
    private static final int BUFFER = 1 << 16;

    private final Path file;
    private final StringBuilder waiting = new StringBuilder();
    private long length;

    /**
     * Goes on from a length that {@link #flush} gave, or from 0.
     *
     * @throws DamagedFileException if the file is shorter
     */
    public HistoryWriter(Path file, long length) {
        this.file = file;
        this.length = length;
        if (length > 0 && (!Files.exists(file) || Disk.reading(file, () -> Files.size(file)) < length)) {
            throw new DamagedFileException(file, null);
        }
    }

    /** Adds a generation's row. The figures have the same names, in the same order, in every row. */
    public void add(Spent spent, SequencedMap<String, Double> figures) {
        if (length == 0 && waiting.isEmpty()) {
            waiting.append(String.join(
                    ",", History.FORMAT, History.GENERATION, History.EVALUATIONS, History.SIMULATIONS, History.STEPS));
            figures.keySet()
                    .forEach(name -> waiting.append(',')
                            .append(NOT_FOR_A_HEADER.matcher(name).replaceAll("_")));
            waiting.append('\n');
        }
        waiting.append(Format.CURRENT)
                .append(',')
                .append(spent.generations())
                .append(',')
                .append(spent.evaluations());
        waiting.append(',').append(spent.simulations()).append(',').append(spent.steps());
        for (double figure : figures.values()) {
            waiting.append(',');
            if (figure == (long) figure) {
                waiting.append((long) figure);
            } else if (!Double.isNaN(figure)) {
                waiting.append((float) figure);
            }
        }
        waiting.append('\n');
        if (waiting.length() > BUFFER) {
            flush();
        }
    }

    /** Writes out the rows so far, and gives the file's length. */
    public long flush() {
        ByteBuffer bytes = ByteBuffer.wrap(waiting.toString().getBytes(UTF_8));
        length = Disk.writing(file, () -> {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.truncate(length).position(length);
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                return channel.position();
            }
        });
        waiting.setLength(0);
        return length;
    }
}
