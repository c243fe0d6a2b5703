package org.clew.engine.cluster.internal.wire;

import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Names;
import org.clew.engine.cluster.internal.net.Network;
import org.clew.engine.store.Disk;

/**
 * A file, or the end of one that grows.
 *
 * @param path below some folder, with slashes
 * @param offset where the content begins in the file
 */
public record Piece(String path, long offset, byte[] content) {
    /** A message is filled up to this, and then takes no further file or run. */
    public static final int BATCH_BYTES = 16 << 20;

    private static final int MAX_BYTES = Network.MAX_BYTES / 2;

    /** A file from an offset on, if it still exists. */
    public static Optional<Piece> read(Path folder, Path file, long offset) {
        String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
        return Disk.reading(file, () -> {
            try (SeekableByteChannel channel = Files.newByteChannel(file)) {
                if (channel.size() - offset > MAX_BYTES) {
                    throw new BadInputException(
                            path + " exceeds the limit of " + (MAX_BYTES >> 20) + " MB for a file on a cluster");
                }
                byte[] content =
                        Channels.newInputStream(channel.position(offset)).readAllBytes();
                return Optional.of(new Piece(path, offset, content));
            } catch (NoSuchFileException _) {
                return Optional.empty();
            }
        });
    }

    public static long size(List<Piece> pieces) {
        return pieces.stream().mapToLong(piece -> piece.content.length).sum();
    }

    /** Where it belongs. Throws {@link IOException} unless that is below the folder. */
    public Path placeIn(Path folder) throws IOException {
        Path place = folder;
        for (String name : path.split("/", -1)) {
            if (!isPlainName(name)) {
                throw new IOException("it sent a file by the path " + Names.quote(path));
            }
            place = place.resolve(name);
        }
        return place;
    }

    private static boolean isPlainName(String name) {
        try {
            Path parsed = Path.of(name);
            return !name.isBlank()
                    && !name.matches("[. ]+")
                    && parsed.getRoot() == null
                    && String.valueOf(parsed.getFileName()).equals(name);
        } catch (InvalidPathException _) {
            return false;
        }
    }
}
