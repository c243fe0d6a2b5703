package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.clew.engine.catalog.Names;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.store.Disk;
import org.clew.engine.store.StoredRun;

/**
 * The files of one run, as they travel between the user's folder and a worker's copy. Both sides keep the order in which
 * the run itself writes them, so that the user's folder can be resumed from at any moment.
 */
final class RunFiles {
    private static final Pattern RESULT = Pattern.compile("(?!status\\.json$)[^.].*\\.(json|csv|cbor)");

    /** What a run's checkpoints may take of the line, so that one submitter can serve hundreds of runs. */
    private static final long CHECKPOINT_BYTES_A_SECOND = 100_000;

    private final StoredRun run;
    private final Stamps sent = new Stamps();
    private long historySent;
    private long checkpointSentAt = System.nanoTime();

    RunFiles(StoredRun run) {
        this.run = run;
    }

    /** Everything, for a run that begins or has ended. */
    List<Piece> all() {
        return read(list().stream(), 0);
    }

    /** What a run under way has changed since the last call, as far as it is due. */
    List<Piece> changes() {
        List<Piece> pieces = read(list().stream().filter(file -> isDue(file) && sent.update(file)), historySent);
        // A resumed run cuts its history back once, before the first change, and from then on only adds to it.
        pieces.stream()
                .filter(piece -> run.historyFile().endsWith(piece.path()))
                .forEach(piece -> historySent = piece.offset() + piece.content().length);
        if (pieces.stream().anyMatch(piece -> run.checkpointFile().endsWith(piece.path()))) {
            checkpointSentAt = System.nanoTime();
        }
        return pieces;
    }

    /** The summary waits for the end, and a checkpoint the longer the larger it is. */
    private boolean isDue(Path file) {
        if (file.equals(run.checkpointFile())) {
            double seconds = (System.nanoTime() - checkpointSentAt) / 1e9;
            return file.toFile().length() <= seconds * CHECKPOINT_BYTES_A_SECOND;
        }
        return !file.equals(run.summaryFile());
    }

    /** Refuses pieces that are not this run's, before any of them is stored. */
    void check(List<Piece> pieces) throws IOException {
        for (Piece piece : pieces) {
            Path file = piece.placeIn(run.path());
            boolean fits = piece.offset() == 0
                    || (file.equals(run.historyFile())
                            && piece.offset() == file.toFile().length());
            if (!run.path().equals(file.getParent()) || !isResult(file) || !fits) {
                throw new IOException("it sent " + Names.quote(piece.path()) + ", which does not fit the run");
            }
        }
    }

    /**
     * Stores pieces that were checked.
     *
     * @param whole whether they are all the files that the run has
     */
    void store(List<Piece> pieces, boolean whole) {
        Map<Path, Piece> byFile = new TreeMap<>(writingOrder());
        pieces.forEach(piece -> byFile.put(run.path().resolve(piece.path()), piece));
        if (whole) {
            list().stream()
                    .filter(file -> !byFile.containsKey(file))
                    .forEach(file -> Disk.writing(file, () -> Files.deleteIfExists(file)));
        }
        byFile.forEach((file, piece) -> {
            if (piece.offset() == 0) {
                Disk.write(file, piece.content());
            } else {
                Disk.writing(file, () -> Files.write(file, piece.content(), StandardOpenOption.APPEND));
            }
        });
    }

    /** Takes what the folder holds now as known to the other side. */
    void assumeSent() {
        list().forEach(sent::update);
    }

    /** The reverse of the writing order, so that no file is older than one that relies on it. */
    private List<Path> list() {
        if (!Files.isDirectory(run.path())) {
            return List.of();
        }
        // The history is always named, since it may come into being between the listing and the checkpoint's reading.
        return Stream.concat(Disk.list(run.path()).stream(), Stream.of(run.historyFile()))
                .filter(RunFiles::isResult)
                .distinct()
                .sorted(writingOrder().reversed())
                .toList();
    }

    private List<Piece> read(Stream<Path> files, long historyFrom) {
        return files.flatMap(
                        file -> Piece.read(run.path(), file, file.equals(run.historyFile()) ? historyFrom : 0).stream())
                .toList();
    }

    /** A checkpoint relies on the history, and the summary on everything. */
    private Comparator<Path> writingOrder() {
        return Comparator.<Path, Boolean>comparing(file -> file.equals(run.summaryFile()))
                .thenComparing(file -> !file.equals(run.historyFile()))
                .thenComparing(Comparator.naturalOrder());
    }

    private static boolean isResult(Path file) {
        return RESULT.matcher(String.valueOf(file.getFileName())).matches();
    }
}
