package org.clew.engine.cluster.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.runner.Backlog;
import org.clew.engine.runner.Run;
import org.clew.engine.runner.Standing;
import org.clew.engine.store.Disk;
import org.clew.engine.store.RunState;

/** One experiment on a cluster: what all its {@link Link}s share. Thread-safe. */
final class Submission {
    /** A run that has been under way in so many crashes is taken for their cause. */
    private static final int MAX_CRASHES = 3;

    final Backlog backlog;
    final String build;
    final SharedFiles shared;
    private final List<Piece> jars;
    private final Map<Run, Integer> crashes = new ConcurrentHashMap<>();

    Submission(Backlog backlog, String build, List<Piece> jars) {
        this.backlog = backlog;
        this.build = build;
        this.jars = jars;
        shared = new SharedFiles(backlog.folder());
    }

    String name() {
        return backlog.configurations().getFirst().manifest().experiment();
    }

    List<String> configurations() {
        return backlog.configurations().stream()
                .map(stored -> stored.manifest().name())
                .toList();
    }

    /** What a worker needs before any run: the plugins, the configurations, and the copies of the files that they name. */
    Stream<Piece> kit() {
        Stream<Path> settings = backlog.configurations().stream()
                .flatMap(stored -> Stream.of(stored.manifestFile(), stored.experimentFile()));
        Stream<Path> inputs = Stream.of(backlog.folder().resolve("_inputs"))
                .filter(Files::isDirectory)
                .flatMap(folder -> Disk.list(folder).stream())
                .filter(Files::isDirectory)
                .flatMap(folder -> Disk.list(folder).stream())
                .filter(Files::isRegularFile);
        return Stream.concat(jars.stream(), read(Stream.concat(settings, inputs).toList()));
    }

    /** Reads each file only as it is needed. */
    Stream<Piece> read(List<Path> files) {
        return files.stream().flatMap(file -> Piece.read(backlog.folder(), file, 0).stream());
    }

    /** Lets a run that a worker has dropped go on elsewhere, unless it keeps crashing them. */
    void takeBack(Run run, Optional<String> crash) {
        double progress = run.standing().progress();
        if (crash.isPresent() && crashes.merge(run, 1, Integer::sum) >= MAX_CRASHES) {
            String message = "a worker failed " + MAX_CRASHES + " times while it had this run (" + crash.get()
                    + "). A plugin may end the process, or the machine may lack memory: see the worker's output.";
            backlog.report(run, new Standing(RunState.FAILED, progress, message, false));
        } else {
            backlog.report(run, Standing.of(RunState.STOPPED, progress));
        }
    }
}
