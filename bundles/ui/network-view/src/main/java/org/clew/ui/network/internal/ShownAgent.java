package org.clew.ui.network.internal;

import java.util.List;
import java.util.concurrent.Callable;
import org.clew.api.genome.Model;
import org.clew.engine.replay.Moment;
import org.clew.engine.replay.OpenedRun;
import org.clew.engine.replay.Recording;
import org.clew.engine.replay.RunReader;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.RunWatch;
import org.jspecify.annotations.Nullable;

/** Shows the agent that Replay has in front; or, while Replay is on another run or closed, the selected champion. */
final class ShownAgent {
    private static final String DRAWING = "Drawing the network";

    private final DiagramCanvas canvas;
    private final Site site;
    private final RunWatch<OpenedRun> watch;
    private @Nullable Moment latest;

    ShownAgent(DiagramCanvas canvas, Site site, RunReader reader) {
        this.canvas = canvas;
        this.site = site;
        watch = new RunWatch<>(site, "Reading the champion", RunReader::files, reader::champion, this::opened);
    }

    void start() {
        watch.start();
        canvas.say("Select a run in Runs to see its champion's network.");
        site.follow(Moment.class, moment -> {
            latest = moment;
            if (applies(moment)) {
                Recording recording = moment.recording();
                String title = recording.name() + ", step " + Math.min(moment.step(), recording.steps());
                draw(() -> Diagram.of(title, recording.controller(), moment.inputs()));
            }
        });
    }

    private boolean applies(Moment moment) {
        return moment.run().equals(watch.folder())
                && moment.recording().controller().agent() instanceof Model;
    }

    private void opened(OpenedRun run) {
        if (latest == null || !applies(latest)) {
            run.champion()
                    .ifPresentOrElse(
                            champion -> draw(() -> Diagram.of(champion.name(), champion.controller(), List.of())),
                            () -> site.background(DRAWING, run::note, canvas::say));
        }
    }

    private void draw(Callable<Diagram> work) {
        site.background(DRAWING, work, diagram -> {
            if (diagram.graph().nodes().isEmpty()) {
                canvas.say("This architecture has no picture of its genomes.");
            } else {
                canvas.show(diagram);
            }
        });
    }
}
