package org.clew.ui.runs.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.catalog.WatchedWork;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.engine.extensions.PluginFolders;
import org.clew.host.Host;
import org.clew.ui.runs.RunRequest;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.MainWindow;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.view.Selection;
import org.clew.ui.widgets.FileChoice;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Keeps the queue going whether or not the Runs view is open. */
@Component
public final class RunsContribution implements Contribution {
    private static final Path NICE = Path.of("/usr/bin/nice");

    private final Host host;
    private final PluginRegistry plugins;
    private final PluginFolders pluginFolders;

    @Activate
    public RunsContribution(
            @Reference Host host, @Reference PluginRegistry plugins, @Reference PluginFolders pluginFolders) {
        this.host = host;
        this.plugins = plugins;
        this.pluginFolders = pluginFolders;
    }

    @Override
    public void start(MainWindow window) {
        Desk desk = new Desk(window, new KnownFolders(host.userFolder()), this::command);
        window.follow(RunRequest.class, request -> desk.start(request.file(), this::read));
        window.follow(Selection.Opened.class, opened -> desk.open(opened.path()));
        window.add(MenuEntry.of(MenuEntry.Menu.FILE, 115, "Open &Results…", () -> chooseResults(window, desk))
                .withShortcut(SWT.MOD1 | SWT.SHIFT | 'O'));
        for (Operation operation : Operation.values()) {
            window.add(MenuEntry.of(
                            MenuEntry.Menu.RUN,
                            200 + operation.ordinal(),
                            operation.label,
                            () -> desk.perform(operation))
                    .withShortcut(operation.keys));
        }
        window.follow(Venue.class, desk::moveTo);
        window.add(MenuEntry.of(MenuEntry.Menu.RUN, 300, "Run on a C&luster…", () -> window.show(ClusterView.ID)));
        window.beforeExit(() -> !desk.isBusy() || mayPause(window));
        Runtime.getRuntime().addShutdownHook(new Thread(desk::shutDown));
    }

    private Experiment read(ExperimentFile file) {
        Catalog catalog = plugins.catalog();
        ExperimentReader reader = new ExperimentReader(catalog, ShippedExperiments.in(host.home()), _ -> {});
        return new WatchedWork<>(catalog, () -> reader.read(file, List.of())).await(() -> {}, (_, _) -> {});
    }

    /** The runs take every core, so they give way to the window where the system lets them. */
    private List<String> command(Job job, Venue venue) {
        List<String> command =
                new ArrayList<>(Files.isExecutable(NICE) ? List.of(NICE.toString(), "-n", "5") : List.of());
        command.addAll(host.command());
        command.addAll(job.arguments());
        command.addAll(venue.arguments());
        pluginFolders
                .extra()
                .forEach(folder -> command.addAll(
                        List.of("--plugins", folder.toAbsolutePath().toString())));
        return command;
    }

    private static void chooseResults(MainWindow window, Desk desk) {
        new FileChoice(window.shell(), "Open Results").openFolder().ifPresent(desk::open);
    }

    private static boolean mayPause(MainWindow window) {
        String question =
                "An experiment is still running. Closing pauses it at a checkpoint, and you can resume it from the"
                        + " Runs view next time.";
        return MessageDialog.open(
                        MessageDialog.QUESTION,
                        window.shell(),
                        "Runs under way",
                        question,
                        SWT.NONE,
                        "&Pause and Exit",
                        "Keep Running")
                == 0;
    }
}
