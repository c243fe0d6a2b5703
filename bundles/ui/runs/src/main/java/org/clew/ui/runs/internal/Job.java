package org.clew.ui.runs.internal;

import java.nio.file.Path;
import java.util.List;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Disk;
import tools.jackson.databind.node.StringNode;

/**
 * One {@code clew run}.
 *
 * @param folder the results folder
 * @param file the experiment
 * @param directory where relative paths in the experiment lead from
 */
record Job(String name, Path folder, Path file, Path directory) {

    /** Writes an experiment into the workbench's own corner of a results folder, and returns the job that runs it. */
    static Job write(String name, Path folder, byte[] experiment, String extension, Path directory) {
        Path file = folder.resolve("_workbench").resolve(Digest.of(experiment).substring(0, 12) + extension);
        Disk.write(file, experiment);
        return new Job(name, folder, file, directory);
    }

    List<String> arguments() {
        return List.of("run", file.toString(), "--out", folder.toString(), "--set", "name=" + new StringNode(name));
    }

    Path log() {
        return file.resolveSibling("log.txt");
    }
}
