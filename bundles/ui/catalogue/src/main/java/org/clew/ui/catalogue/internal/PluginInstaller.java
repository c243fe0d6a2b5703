package org.clew.ui.catalogue.internal;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.Origin;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.extensions.PluginJar;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.MainWindow;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.view.Problem;
import org.clew.ui.widgets.FileChoice;
import org.eclipse.jface.dialogs.MessageDialog;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Installs and removes users' plugins from the menu, and reports those that cannot be used. */
@Component
public final class PluginInstaller implements Contribution {
    private final PluginRegistry registry;
    private final PluginFolders folders;

    @Activate
    public PluginInstaller(@Reference PluginRegistry registry, @Reference PluginFolders folders) {
        this.registry = registry;
        this.folders = folders;
    }

    @Override
    public void start(MainWindow window) {
        window.add(MenuEntry.of(
                MenuEntry.Menu.FILE,
                310,
                "&Install Plugin…",
                () -> jarChoice(window, "Install Plugin")
                        .open()
                        .ifPresent(jar -> window.background(
                                "Installing " + jar.getFileName(),
                                () -> folders.install(jar),
                                copy -> window.status("Installed " + copy + ".")))));
        window.add(MenuEntry.of(
                MenuEntry.Menu.FILE,
                320,
                "Re&move Plugin…",
                () -> window.background("Listing the plugins", folders::jars, jars -> remove(window, jars))));

        Set<Problem> known = new HashSet<>();
        Runnable check =
                () -> window.later(() -> window.background("Checking the plugins", this::problems, problems -> {
                    problems.stream()
                            .filter(problem -> !known.contains(problem))
                            .forEach(window::report);
                    known.clear();
                    known.addAll(problems);
                }));
        registry.addListener(check);
        folders.addListener(check);
        check.run();
        announceArrivals(window);
    }

    /** A build ends in another window, so say here that its plugin has come. */
    private void announceArrivals(MainWindow window) {
        Set<Origin> known = new HashSet<>();
        Runnable look = () -> window.background(
                "Listing the plugins", () -> Culprit.usersOwn(registry.catalog().plugins()), plugins -> {
                    plugins.stream()
                            .filter(plugin -> !known.contains(plugin.origin()))
                            .findFirst()
                            .ifPresent(plugin -> window.status("Loaded " + Culprit.name(plugin) + "."));
                    known.clear();
                    plugins.forEach(plugin -> known.add(plugin.origin()));
                });
        registry.addListener(() -> window.later(look));
        look.run();
    }

    private List<Problem> problems() {
        return Stream.concat(
                        folders.jars().stream().flatMap(jar -> jar.problem().stream()),
                        registry.catalog().problems().stream())
                .map(message -> new Problem("Plugins", message, ""))
                .toList();
    }

    private static FileChoice jarChoice(MainWindow window, String title) {
        return new FileChoice(window.shell(), title).type("Plugins", "jar");
    }

    private void remove(MainWindow window, List<PluginJar> jars) {
        List<Path> own = jars.stream()
                .map(PluginJar::file)
                .filter(jar -> jar.startsWith(folders.userFolder()))
                .toList();
        if (own.isEmpty()) {
            MessageDialog.openInformation(
                    window.shell(), "Remove Plugin", "There is no plugin in " + folders.userFolder() + ".");
            return;
        }
        jarChoice(window, "Remove Plugin")
                .in(folders.userFolder())
                .open()
                .ifPresent(jar -> window.background(
                        "Removing " + jar.getFileName(),
                        () -> {
                            if (!own.contains(jar)) {
                                throw new BadInputException(jar + " is not an installed plugin. Choose one in "
                                        + folders.userFolder() + ".");
                            }
                            folders.remove(jar);
                            return "Removed " + jar + ".";
                        },
                        window::status));
    }
}
