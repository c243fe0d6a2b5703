package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.SegmentMaze;

/** Names content by its hash. */
public final class Digest {
    private static final int BYTES = 12;

    private final MessageDigest sha;

    public Digest() {
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String of(byte[] content) {
        return new Digest().add(content).finish();
    }

    public Digest add(byte[] part) {
        sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
        sha.update(part);
        return this;
    }

    public Digest add(String part) {
        return add(part.getBytes(UTF_8));
    }

    /** Adds what the mazes are, whatever the files that they came from looked like. */
    public Digest add(List<Maze> mazes) {
        for (Maze maze : mazes) {
            switch (maze) {
                case CellMaze cells ->
                    add(cells.openings()).add(cells.size() + " " + cells.start() + Arrays.toString(cells.goals()));
                case SegmentMaze segments ->
                    add(Json.MAPPER.valueToTree(segments).toString());
            }
        }
        return this;
    }

    public String finish() {
        return HexFormat.of().formatHex(sha.digest(), 0, BYTES);
    }
}
