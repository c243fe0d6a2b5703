package org.clew.ui.wizard.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.extensions.PluginFolders;
import org.clew.host.Host;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.MainWindow;
import org.clew.ui.view.MenuEntry;
import org.eclipse.jface.dialogs.MessageDialog;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Writes a plugin project, and has the workbench follow what it builds. */
@Component
public final class NewPluginWizard implements Contribution {
    private static final int MENU_ORDER = 120;

    private final Host host;
    private final PluginRegistry registry;
    private final PluginFolders folders;

    @Activate
    public NewPluginWizard(@Reference Host host, @Reference PluginRegistry registry, @Reference PluginFolders folders) {
        this.host = host;
        this.registry = registry;
        this.folders = folders;
    }

    @Override
    public void start(MainWindow window) {
        window.add(MenuEntry.of(
                MenuEntry.Menu.FILE,
                MENU_ORDER,
                "New &Plugin…",
                () -> new NewPluginDialog(window.shell(), registry.catalog())
                        .ask()
                        .ifPresent(project -> window.background(
                                "Writing the plugin",
                                () -> write(project),
                                source -> tell(window, project.folder(), source)))));
    }

    private Path write(NewPluginDialog.Project project) {
        Path source = project.scaffold().write(project.folder(), host, registry.catalog());
        folders.load(Stream.concat(folders.extra().stream().filter(Files::exists), Stream.of(project.folder()))
                .toList());
        return source;
    }

    private static void tell(MainWindow window, Path folder, Path source) {
        MessageDialog.openInformation(
                window.shell(),
                "Plugin Written",
                String.join(
                                "\n",
                                "The project is in " + folder + ".",
                                "",
                                "1. Edit " + source.getFileName() + ", under src/main/java.",
                                "2. Run 'mvn package' in the project.",
                                "",
                                "The plugin appears here after each build. To keep it for later sessions, install its"
                                        + " jar from the File menu.")
                        .replace("&", "&&"));
    }
}
