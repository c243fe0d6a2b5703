package org.clew.ui.workbench.internal;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.view.MenuEntry.Menu;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** The menu items of the shell itself. */
record StandardMenus(Session session) {

    static void addTo(Session session, String version) {
        StandardMenus menus = new StandardMenus(session);
        menus.addCommands();
        menus.addWindow();
        menus.add(
                Menu.FILE,
                900,
                "E&xit",
                SWT.MOD1 | 'Q',
                () -> session.dock().shell().close());
        menus.add(
                Menu.HELP,
                200,
                "&Keyboard Shortcuts",
                SWT.F1,
                () -> new ShortcutsDialog(
                                session.dock().shell(), session.menus().items())
                        .open());
        menus.add(
                Menu.HELP,
                900,
                "&About Clew",
                0,
                () -> MessageDialog.openInformation(
                        session.dock().shell(),
                        "About Clew",
                        "Clew " + version + "\n\nA workbench and command line for evolving neural maze solvers."));
    }

    private void addCommands() {
        command(Command.SAVE, Menu.FILE, 200, "&Save", SWT.MOD1 | 'S', entry -> entry.withButton(Icon.SAVE, "Save"));
        command(Command.SAVE_AS, Menu.FILE, 210, "Save &As…", SWT.MOD1 | SWT.SHIFT | 'S', entry -> entry);
        command(Command.UNDO, Menu.EDIT, 100, "&Undo", SWT.MOD1 | 'Z', entry -> entry.withButton(Icon.UNDO, ""));
        command(
                Command.REDO,
                Menu.EDIT,
                110,
                "&Redo",
                SWT.MOD1 | SWT.SHIFT | 'Z',
                entry -> entry.withButton(Icon.REDO, ""));
        command(Command.COPY, Menu.EDIT, 200, "&Copy", SWT.MOD1 | 'C', entry -> entry.withButton(Icon.COPY, ""));
    }

    private void command(Command command, Menu menu, int order, String label, int keys, UnaryOperator<MenuEntry> look) {
        MenuEntry entry =
                MenuEntry.of(menu, order, label, () -> handler(command).ifPresent(Runnable::run));
        session.menus()
                .add(Menus.Item.of(look.apply(entry.withShortcut(keys)))
                        .enabledWhen(() -> handler(command).isPresent()));
    }

    /** Text with the focus copies itself. */
    private Optional<Runnable> handler(Command command) {
        return switch (command == Command.COPY ? session.display().getFocusControl() : null) {
            case Text text -> Optional.of(text::copy);
            case StyledText text -> Optional.of(text::copy);
            case Combo text -> Optional.of(text::copy);
            case Spinner text -> Optional.of(text::copy);
            case null, default -> session.views().handler(command);
        };
    }

    private void addWindow() {
        Dock dock = session.dock();
        ActiveView view = new ActiveView(dock);
        for (Perspective perspective : Perspective.values()) {
            MenuEntry entry = MenuEntry.of(
                    Menu.WINDOW,
                    100 + perspective.ordinal(),
                    "&" + Texts.title(perspective) + " Perspective",
                    () -> dock.switchTo(perspective));
            session.menus()
                    .add(Menus.Item.of(entry.withShortcut(SWT.MOD1 | ('1' + perspective.ordinal())))
                            .checkedWhen(() -> dock.perspective() == perspective));
        }
        add(Menu.WINDOW, 200, "&Next View", SWT.F6, () -> view.cycle(1));
        add(Menu.WINDOW, 210, "&Previous View", SWT.SHIFT | SWT.F6, () -> view.cycle(-1));
        add(Menu.WINDOW, 220, "&Maximise or Restore View", SWT.MOD1 | 'M', view::toggleMaximized);
        add(Menu.WINDOW, 230, "De&tach View", 0, view::detach);
        add(Menu.WINDOW, 240, "C&lose View", SWT.MOD1 | 'W', view::close);
        add(Menu.WINDOW, 300, "Reset La&yout", 0, session.views()::resetLayout);
        MenuEntry dark = MenuEntry.of(Menu.WINDOW, 400, "Dar&k Theme", session.theme()::toggle);
        session.menus()
                .add(Menus.Item.of(dark.withShortcut(SWT.MOD1 | SWT.SHIFT | 'D'))
                        .checkedWhen(() -> session.theme().palette().dark()));
    }

    private void add(Menu menu, int order, String label, int keys, Runnable task) {
        session.menus().add(Menus.Item.of(MenuEntry.of(menu, order, label, task).withShortcut(keys)));
    }
}
