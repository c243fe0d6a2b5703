package org.clew.ui.editor.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.clew.ui.runs.RunRequest;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.Icon;
import org.clew.ui.view.MainWindow;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.view.MenuEntry.Menu;
import org.clew.ui.view.Selection;
import org.clew.ui.view.Workbench;
import org.clew.ui.widgets.FileChoice;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** New, Open and Start. */
@Component
public final class EditorMenus implements Contribution {

    @Override
    public void start(MainWindow window) {
        window.add(MenuEntry.of(Menu.FILE, 100, "&New Experiment", () -> edit(window, new Source.Blank()))
                .withShortcut(SWT.MOD1 | 'N')
                .withButton(Icon.NEW, "New"));
        window.add(MenuEntry.of(Menu.FILE, 110, "&Open Experiment…", () -> chooseFile(window, window.shell()))
                .withShortcut(SWT.MOD1 | 'O')
                .withButton(Icon.OPEN, "Open"));
        window.add(MenuEntry.of(Menu.HELP, 100, "&Welcome", () -> window.show("welcome")));
        window.follow(
                Selection.Opened.class,
                opened -> window.background(
                        "Opening " + opened.path(), () -> Files.isDirectory(opened.path()), isFolder -> {
                            if (!isFolder) {
                                edit(window, new Source.OnDisk(opened.path()));
                            }
                        }));

        AtomicReference<Source.Current> current = new AtomicReference<>(new Source.Current(Optional.empty()));
        window.follow(Source.Current.class, current::set);
        Runnable start = () -> requireNonNull(current.get())
                .file()
                .ifPresentOrElse(file -> window.select(new RunRequest(file)), () -> {
                    window.show("editor");
                    window.status("Start runs the experiment in this editor.");
                });
        window.add(MenuEntry.of(Menu.RUN, 100, "&Start Experiment", start)
                .withShortcut(SWT.F5)
                .withButton(Icon.PLAY, "Start"));
    }

    static void edit(Workbench workbench, Source source) {
        workbench.select(new Source.Edit(source));
        workbench.show("editor");
    }

    private static void chooseFile(Workbench workbench, Shell shell) {
        new FileChoice(shell, "Open Experiment")
                .type("Experiments", "yaml", "yml", "json")
                .type("All files")
                .open()
                .ifPresent(file -> edit(workbench, new Source.OnDisk(file)));
    }
}
