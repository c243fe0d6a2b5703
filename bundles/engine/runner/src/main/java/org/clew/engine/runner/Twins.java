package org.clew.engine.runner;

import java.nio.file.Files;
import java.util.List;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Results;
import org.clew.engine.store.StateFiles;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;

/**
 * The experiments of a group often share a control. A run goes on from the checkpoint of its twin in an earlier one, and since
 * a resumed run equals a fresh one, this changes only the time taken.
 */
final class Twins {
    private final List<StoredConfiguration> earlier;

    Twins(List<Results> earlier) {
        this.earlier = earlier.stream()
                .flatMap(results -> results.configurations().stream())
                .toList();
    }

    /** Gives a run that has not begun the checkpoint of a twin, if there is one that it would pass through. */
    void giveHeadStart(Run run) {
        Job job = run.job();
        // Otherwise the budget alone does not tell where training ends.
        if (job.budget().stopWhenSolved() || !job.configuration().selection().isEmpty()) {
            return;
        }
        Manifest own = job.configuration().manifest();
        for (StoredConfiguration other : earlier) {
            if (other.manifest().identity().equals(own.identity())
                    && other.manifest().plugins().equals(own.plugins())
                    && !Files.exists(run.stored().path())) {
                copy(other.run(run.stored().repetition()), run.stored(), job);
            }
        }
    }

    private static void copy(StoredRun twin, StoredRun run, Job job) {
        StateFiles files = job.stateFiles().get();
        try {
            Checkpoint.of(twin, files)
                    .filter(saved -> job.budget().allows(saved.evolution().spent()))
                    // Prepared work lies in its own experiment's folder.
                    .filter(saved -> saved.prepared().isEmpty() && Files.exists(twin.historyFile()))
                    .ifPresent(saved -> {
                        Disk.write(run.historyFile(), Disk.read(twin.historyFile()));
                        files.write(run.checkpointFile(), saved);
                    });
        } catch (DamagedFileException _) {
            // The run begins by itself.
        }
    }
}
