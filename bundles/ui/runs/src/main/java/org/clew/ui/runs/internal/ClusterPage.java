package org.clew.ui.runs.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.clew.engine.analysis.Words;
import org.clew.engine.runner.WorkerState;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.FileChoice;
import org.clew.ui.widgets.Placeholder;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The widgets of the Cluster view. */
final class ClusterPage {
    private static final String FILE = "file";

    private final Site site;
    private final List<String> clew;
    private final Button here;
    private final Button there;
    private final Label total;
    private final Placeholder placeholder;
    private final TableViewer table;
    private Optional<Path> file;
    private @Nullable WorkerWatch watch;

    /** Tells the present watch's news from those that an earlier one still had on their way. */
    private int watches;

    ClusterPage(Composite parent, Site site, List<String> clew) {
        this.site = site;
        this.clew = clew;
        file = site.recall(FILE).map(Path::of);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite bar = Controls.row(parent, 5);
        GridLayoutFactory.fillDefaults()
                .numColumns(5)
                .margins(10, 6)
                .spacing(12, 0)
                .applyTo(bar);
        new Label(bar, SWT.NONE).setText("Run on");
        here = radio(bar, "This machine", () -> choose(Venue.HERE));
        there = radio(bar, "", () -> file.ifPresentOrElse(_ -> choose(new Venue(file)), this::open));
        Controls.button(bar, "Open Cluster File…", this::open);
        total = new Label(bar, SWT.RIGHT);
        total.setForeground(site.palette().muted());
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(total);
        Controls.rule(parent, site.palette());

        Composite body = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        placeholder = new Placeholder(body, site);
        table = table(placeholder.content());
        parent.addListener(SWT.Dispose, _ -> stopWatching());
        show(Venue.HERE);
        site.follow(Venue.class, this::show);
    }

    private void open() {
        new FileChoice(here, "Open Cluster File")
                .open()
                .ifPresentOrElse(chosen -> choose(new Venue(Optional.of(chosen))), () -> mark(watch != null));
    }

    private void choose(Venue venue) {
        site.select(venue);
        show(venue);
    }

    private void show(Venue venue) {
        stopWatching();
        file = venue.cluster().or(() -> file);
        file.ifPresent(known -> site.remember(FILE, known.toString()));
        there.setText(file.map(known -> LegacyActionTools.escapeMnemonics(String.valueOf(known.getFileName())))
                .orElse("A cluster"));
        there.requestLayout();
        mark(venue.cluster().isPresent());
        venue.cluster()
                .ifPresentOrElse(
                        this::watch,
                        () -> say("Experiments run on this machine. For a cluster, write its file with 'clew"
                                + " new-cluster', start 'clew worker' on each machine, and open the file here."));
    }

    private void mark(boolean onCluster) {
        here.setSelection(!onCluster);
        there.setSelection(onCluster);
    }

    private void watch(Path cluster) {
        say("Joining the cluster…");
        int own = watches;
        Consumer<Runnable> ifCurrent = task -> site.later(() -> {
            if (own == watches) {
                task.run();
            }
        });
        try {
            watch = new WorkerWatch(clew, cluster, new WorkerWatch.Listener() {
                @Override
                public void workers(List<WorkerState> workers) {
                    ifCurrent.accept(() -> list(cluster, workers));
                }

                @Override
                public void ended(String why) {
                    ifCurrent.accept(() -> say(why));
                }
            });
        } catch (IOException e) {
            say(String.valueOf(e.getMessage()));
        }
    }

    private void stopWatching() {
        watches++;
        if (watch != null) {
            watch.close();
            watch = null;
        }
    }

    private void list(Path cluster, List<WorkerState> workers) {
        if (workers.isEmpty()) {
            say("No worker is up. Start 'clew worker " + cluster.getFileName() + "' on each machine.");
            return;
        }
        if (!workers.equals(table.getInput())) {
            table.setInput(workers);
        }
        Controls.setText(
                total,
                Words.count(workers.size(), "worker") + ", "
                        + Words.count(
                                workers.stream().mapToLong(WorkerState::threads).sum(), "thread"));
        placeholder.showContent();
    }

    private void say(String message) {
        Controls.setText(total, "");
        placeholder.say(message);
    }

    private static Button radio(Composite parent, String text, Runnable task) {
        Button radio = new Button(parent, SWT.RADIO);
        radio.setText(text);
        radio.addListener(SWT.Selection, _ -> {
            if (radio.getSelection()) {
                task.run();
            }
        });
        return radio;
    }

    private static TableViewer table(Composite frame) {
        frame.setLayout(new TableColumnLayout());
        TableViewer table = new TableViewer(frame, SWT.SINGLE | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        table.getTable().setHeaderVisible(true);
        table.setContentProvider(ArrayContentProvider.getInstance());
        Controls.column(
                table,
                "Worker",
                3,
                ColumnLabelProvider.createTextImageProvider(
                        worker -> ((WorkerState) worker).name(),
                        worker -> icon(((WorkerState) worker).activity()).image()));
        column(table, "Threads", 1, WorkerState::threads);
        column(table, "Runs", 1, WorkerState::runs);
        column(table, "State", 6, WorkerState::describe);
        return table;
    }

    private static void column(TableViewer table, String title, int weight, Function<WorkerState, Object> cell) {
        Controls.column(
                table,
                title,
                weight,
                ColumnLabelProvider.createTextProvider(worker -> String.valueOf(cell.apply((WorkerState) worker))));
    }

    private static Icon icon(WorkerState.Activity activity) {
        return switch (activity) {
            case IDLE -> Icon.CHECK;
            case BUSY -> Icon.PLAY;
            case SILENT -> Icon.WARNING;
            case TURNED_AWAY -> Icon.ERROR;
        };
    }
}
