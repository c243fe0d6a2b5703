package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.clew.api.BadInputException;

/** The right to write a results folder, which one process has at a time. The system takes it back if that process dies. */
public final class ResultsWriter implements AutoCloseable {
    static final String STATUS = "status.json";

    private final Path path;
    private final FileChannel lock;

    private record Holder(int format, Status.Owner owner) {}

    private ResultsWriter(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /**
     * Takes a results folder, or makes one.
     *
     * @throws BadInputException if another process has it
     */
    public static ResultsWriter open(Path folder) {
        Path file = folder.resolve(STATUS);
        return Disk.writing(folder, () -> {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (Files.isRegularFile(file) && Files.size(file) > 0 && !Files.exists(folder.resolve(Results.INDEX))) {
                throw new BadInputException(folder + " holds a " + STATUS
                        + " that is not that of a results folder: choose another folder with --out");
            }
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            // A byte far past the end is locked, because Windows would keep readers from the locked part.
            if (channel.tryLock(Integer.MAX_VALUE, 1, false) == null) {
                channel.close();
                throw new BadInputException(folder
                        + " is in use by another Clew process: wait for it to end, or choose another folder"
                        + " with --out");
            }
            return new ResultsWriter(folder, channel);
        });
    }

    public Path path() {
        return path;
    }

    /** Where a configuration's folder is, or will be. */
    public Path configurationPath(String name) {
        return path.resolve(SafeName.of(name));
    }

    /** Where the result of shared work is kept. */
    public Path preparedFile(String key) {
        return path.resolve("_prepared").resolve(key + ".cbor");
    }

    /** Where a copy of some input files is kept, as a configuration's experiment file refers to it. */
    public static String inputsFromConfiguration(String digest) {
        return "../_inputs/" + digest;
    }

    /** Lists these configurations, followed by any that the folder already has. */
    public Results write(String experiment, String description, List<String> configurations) {
        Set<String> names = new LinkedHashSet<>(configurations);
        List<String> earlier = Results.at(path)
                .map(results -> results.index().configurations())
                .orElse(List.of());
        names.addAll(earlier);
        // Running some of the configurations again does not reorder them.
        Index index = new Index(
                Format.CURRENT, experiment, description, names.size() == earlier.size() ? earlier : List.copyOf(names));
        Json.write(path.resolve(Results.INDEX), index);
        Disk.writing(
                path.resolve(STATUS),
                () -> lock.truncate(0)
                        .write(
                                ByteBuffer.wrap(
                                        Json.MAPPER.writeValueAsBytes(new Holder(Format.CURRENT, Status.Owner.SELF))),
                                0));
        return new Results(path, index);
    }

    public StoredConfiguration write(Manifest manifest, String experimentFile) {
        StoredConfiguration configuration = new StoredConfiguration(configurationPath(manifest.name()), manifest);
        Disk.write(configuration.experimentFile(), experimentFile.getBytes(UTF_8));
        Json.write(configuration.path().resolve(StoredConfiguration.MANIFEST), manifest);
        return configuration;
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new StorageException("write", path, e);
        }
    }
}
