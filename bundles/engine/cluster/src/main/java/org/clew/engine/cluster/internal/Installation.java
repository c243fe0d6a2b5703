package org.clew.engine.cluster.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.extensions.PluginJar;
import org.clew.engine.runner.Clusters;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Disk;
import org.clew.host.Host;

/** The Clew of this process, and the user's plugins in it. */
record Installation(Host host, PluginFolders folders, PluginRegistry registry) {
    private static final int DIGEST_LENGTH = 8;

    /** The version and a hash of the code, since two checkouts with one version may give different results. */
    String build() {
        Digest digest = new Digest();
        Stream.of("core", "plugins", Clusters.FEATURE)
                .flatMap(feature -> host.jars(feature).stream())
                .filter(jar -> String.valueOf(jar.getFileName()).matches("clew-(?!ignite).*"))
                .distinct()
                .flatMap(jar -> classes(jar).stream())
                .sorted()
                .forEach(digest::add);
        return host.version() + " (build " + digest.finish().substring(0, DIGEST_LENGTH) + ")";
    }

    /** The user's jars, as a shift is to store them. A library or a maze format is named in no experiment, so all go. */
    List<Piece> jars() {
        List<Piece> pieces = new ArrayList<>();
        for (PluginJar jar : folders.jars()) {
            if (jar.fault().isEmpty()) {
                String path = Shift.PLUGINS + "/" + (pieces.size() + 1) + "-"
                        + jar.file().getFileName();
                pieces.add(new Piece(path, 0, Disk.read(jar.file())));
            }
        }
        return pieces;
    }

    /**
     * A reader that knows the plugins which a submitter sent.
     *
     * @throws BadInputException if they cannot be loaded, or this Clew is not the submitter's
     */
    ExperimentReader reader(String submittersBuild, Path jars) {
        if (!submittersBuild.equals(build())) {
            throw new BadInputException("its Clew has changed since it started. Start the worker again");
        }
        folders.load(Files.exists(jars) ? List.of(jars) : List.of());
        Optional<String> problem =
                folders.jars().stream().flatMap(jar -> jar.problem().stream()).findFirst();
        if (problem.isPresent()) {
            throw new BadInputException(problem.get());
        }
        return reader();
    }

    /** A reader that knows the plugins which are loaded now. */
    ExperimentReader reader() {
        return new ExperimentReader(registry.catalog(), ShippedExperiments.in(host.home()), _ -> {});
    }

    /** Why processes of two builds do not work together, if they differ. */
    static Optional<String> mismatch(String worker, String submitter) {
        return Optional.of("the worker has Clew " + worker + " and the submitter " + submitter
                        + ", so their results might differ. Install the same one on both")
                .filter(_ -> !worker.equals(submitter));
    }

    private static List<String> classes(Path jar) {
        return Disk.reading(jar, () -> {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                return zip.stream()
                        .filter(entry -> entry.getName().endsWith(".class"))
                        .map(entry -> entry.getName() + entry.getCrc())
                        .toList();
            }
        });
    }
}
