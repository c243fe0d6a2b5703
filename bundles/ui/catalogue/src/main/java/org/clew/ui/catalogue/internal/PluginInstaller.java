package org.clew.ui.catalogue.internal;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.extensions.PluginJar;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.MainWindow;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.view.Problem;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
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
                () -> chooseJar(window, "Install Plugin", Optional.empty())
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
    }

    private List<Problem> problems() {
        return Stream.concat(
                        folders.jars().stream().flatMap(jar -> jar.problem().stream()),
                        registry.catalog().problems().stream())
                .map(message -> new Problem("Plugins", message, ""))
                .toList();
    }

    private static Optional<Path> chooseJar(MainWindow window, String title, Optional<Path> folder) {
        FileDialog dialog = new FileDialog(window.shell(), SWT.OPEN);
        dialog.setText(title);
        dialog.setFilterExtensions("*.jar");
        folder.ifPresent(path -> dialog.setFilterPath(path.toString()));
        return dialog.openDialog().map(Path::of);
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
        chooseJar(window, "Remove Plugin", Optional.of(folders.userFolder()))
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
