package org.clew.uitests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.clew.harness.Product;

/**
 * The built product with the probe added, and a user who has never run it.
 *
 * @param folder holds the installation and the user's settings, and is the working directory
 */
record Installation(Path folder) {
    private static final Path CHECKOUT = Path.of(System.getProperty("clew.checkout"));

    static Installation in(Path folder) throws IOException {
        Installation installation = new Installation(folder);
        if (Files.exists(installation.home())) {
            return installation;
        }
        Files.createDirectories(installation.home());
        for (Path entry : list(Product.HOME)) {
            Path twin = installation.home().resolve(entry.getFileName());
            if (entry.endsWith("bundles")) {
                Files.createSymbolicLink(twin, entry);
            } else {
                copy(entry, twin);
            }
        }
        Files.writeString(
                installation.home().resolve("features/workbench.txt"),
                "," + CHECKOUT.resolve("product/ui-tests/target/classes"),
                StandardOpenOption.APPEND);
        return installation;
    }

    /** JUnit warns of a link that leads out of a temporary folder. */
    void unlink() throws IOException {
        Files.deleteIfExists(home().resolve("bundles"));
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
        for (Path entry : Files.isDirectory(from) ? list(from) : List.<Path>of()) {
            copy(entry, to.resolve(entry.getFileName()));
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }

    private Path home() {
        return folder.resolve(".clew");
    }

    ProcessBuilder command(Screen screen, String... arguments) {
        ProcessBuilder builder = screen.program(new Product(folder, List.of(), home()).command(arguments));
        for (String kind : List.of("CONFIG", "DATA", "CACHE")) {
            builder.environment()
                    .put("XDG_" + kind + "_HOME", folder.resolve(".user").toString());
        }
        return builder.directory(folder.toFile());
    }
}
