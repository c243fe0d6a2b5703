package org.clew.ui.runs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.store.Disk;

/** Where results are looked for: the folder that new ones go to, and every other that the user has opened or run into. */
record KnownFolders(Path userFolder) {

    /** That of the command line, unless the working directory cannot be written. */
    Path root() {
        Path here = Path.of("").toAbsolutePath();
        return (Files.isWritable(here) ? here : userFolder).resolve("results");
    }

    List<Path> all() {
        return Stream.concat(Stream.of(root()), remembered()).toList();
    }

    synchronized void remember(Path folder) {
        write(Stream.concat(remembered().filter(Files::exists), Stream.of(folder))
                .distinct());
    }

    synchronized void forget(Path folder) {
        write(remembered().filter(other -> !other.equals(folder)));
    }

    private Stream<Path> remembered() {
        return Files.exists(file())
                ? new String(Disk.read(file()), UTF_8)
                        .lines()
                        .filter(line -> !line.isBlank())
                        .map(Path::of)
                : Stream.empty();
    }

    private void write(Stream<Path> folders) {
        Disk.write(
                file(),
                folders.map(folder -> folder + "\n")
                        .collect(Collectors.joining())
                        .getBytes(UTF_8));
    }

    private Path file() {
        return userFolder.resolve("results-folders.txt");
    }
}
