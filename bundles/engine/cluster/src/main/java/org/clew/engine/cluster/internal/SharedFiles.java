package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.clew.engine.catalog.Names;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.store.Disk;
import org.clew.engine.store.StoredConfiguration;

/** The files that runs make for each other: prepared work and baselines. Every worker would write the same bytes. */
final class SharedFiles {
    private static final String PREPARED = "_prepared";
    private static final Pattern SHARED = Pattern.compile("baseline-.+\\.json|\\p{XDigit}+\\.cbor");

    private final Path results;

    SharedFiles(Path results) {
        this.results = results;
    }

    /** Those that the runs of a configuration may need or have made. */
    List<Path> of(StoredConfiguration configuration) {
        return Stream.of(results.resolve(PREPARED), configuration.path())
                .filter(Files::isDirectory)
                .flatMap(folder -> Disk.list(folder).stream())
                .filter(SharedFiles::isShared)
                .toList();
    }

    /** Where a piece belongs. Throws {@link IOException} unless it is a shared file of one of these configurations. */
    Path place(Piece piece, Stream<StoredConfiguration> configurations) throws IOException {
        Path file = piece.placeIn(results);
        boolean inPlace = Stream.concat(
                        Stream.of(results.resolve(PREPARED)), configurations.map(StoredConfiguration::path))
                .anyMatch(folder -> folder.equals(file.getParent()));
        if (!inPlace || !isShared(file) || piece.offset() != 0) {
            throw new IOException("it sent " + Names.quote(piece.path()) + ", which is no file of its runs");
        }
        return file;
    }

    /** Two workers may send one file at once. */
    synchronized void store(Path file, Piece piece) {
        Disk.write(file, piece.content());
    }

    private static boolean isShared(Path file) {
        return SHARED.matcher(String.valueOf(file.getFileName())).matches();
    }
}
