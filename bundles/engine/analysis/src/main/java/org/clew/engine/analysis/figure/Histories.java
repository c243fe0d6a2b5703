package org.clew.engine.analysis.figure;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.clew.engine.analysis.Run;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.History;
import org.clew.engine.store.StorageException;

/** Reads histories, and reads one again only once its file has changed. A view that follows runs keeps one of these. */
public final class Histories {
    private final Map<Path, SoftReference<Read>> known = new ConcurrentHashMap<>();
    private final Predicate<String> columns;

    private record Read(long size, FileTime changed, History history) {}

    public Histories() {
        this(_ -> true);
    }

    /** Keeps only some columns, which spares a large report half its time and memory. */
    Histories(Predicate<String> columns) {
        this.columns = columns;
    }

    /** Empty if the run has no history, or one that cannot be read. */
    public Optional<History> of(Run run) {
        Path file = run.stored().historyFile();
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            SoftReference<Read> reference = known.get(file);
            Read read = reference == null ? null : reference.get();
            if (read == null || read.size() != now.size() || !read.changed().equals(now.lastModifiedTime())) {
                read = new Read(now.size(), now.lastModifiedTime(), run.stored().history(columns));
                known.put(file, new SoftReference<>(read));
            }
            return Optional.of(read.history()).filter(history -> history.rows() > 0);
        } catch (IOException | DamagedFileException | StorageException _) {
            return Optional.empty();
        }
    }
}
