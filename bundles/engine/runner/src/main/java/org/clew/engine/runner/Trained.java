package org.clew.engine.runner;

import java.util.List;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.store.SavedTree;
import org.clew.engine.store.Spent;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;

/** What a run's training leaves for its tests. */
record Trained(Summary summary, Genome champion, List<Milestone> milestones) {

    /** The champion after some work. */
    record Milestone(Spent spent, Genome champion) {}

    /** Reads it from the folder of a finished run. */
    static Trained load(StoredRun run, Summary summary, Model<Genome> model) {
        return new Trained(
                summary,
                ControllerFile.read(run.championFile()).genome(model),
                run.milestones().stream()
                        .map(entry -> new Milestone(entry.spent(), model.load(new SavedTree(entry.genome()))))
                        .toList());
    }
}
