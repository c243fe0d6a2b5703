package org.clew.engine.runner;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.clew.engine.store.StateFiles;
import org.clew.engine.store.StoredRun;

/** All that a run needs to go on, beside the first so many bytes of its history. */
record Checkpoint(
        Evolution.State evolution,
        Map<String, byte[]> products,
        Map<String, Long> prepared,
        List<Trained.Milestone> milestones,
        long historyLength) {

    static Optional<Checkpoint> of(StoredRun run, StateFiles files) {
        return files.read(run.checkpointFile()).map(saved -> saved.as(Checkpoint.class));
    }
}
