package org.clew.ui.workbench.internal;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.Map;
import org.clew.ui.view.Icon;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The top of the window: the menu items that have buttons, and the perspectives. */
public final class MainToolbar {
    private static final Map<Perspective, Icon> ICONS =
            Map.of(Perspective.DESIGN, Icon.EXPERIMENT, Perspective.RUN, Icon.CHART, Perspective.COMPARE, Icon.COMPARE);

    private final Session session;
    private final ToolBar buttons;
    private final ToolBar perspectives;

    @Inject
    MainToolbar(Composite parent, Session session) {
        this.session = session;
        Composite row = new Composite(parent, SWT.NONE);
        // e4's trim takes its own margins, 4 points in all, out of the bottom of what it holds.
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(6, 4, 2, 5)
                .applyTo(row);
        buttons = new ToolBar(row, SWT.FLAT | SWT.RIGHT);
        buttons.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, false));
        perspectives = new ToolBar(row, SWT.FLAT | SWT.RIGHT);
    }

    @PostConstruct
    void fill() {
        for (Perspective perspective : Perspective.values()) {
            ToolItem item = new ToolItem(perspectives, SWT.CHECK);
            item.setText(Texts.title(perspective));
            item.setToolTipText(Texts.title(perspective) + " perspective ("
                    + Action.convertAccelerator(SWT.MOD1 | ('1' + perspective.ordinal())) + ")");
            item.setImage(requireNonNull(ICONS.get(perspective)).image());
            item.addListener(SWT.Selection, _ -> {
                session.dock().switchTo(perspective);
                update();
            });
        }
        new ToolItem(perspectives, SWT.SEPARATOR);
        ToolItem theme = new ToolItem(perspectives, SWT.PUSH);
        theme.setImage(Icon.THEME.image());
        theme.setToolTipText("Switch between light and dark");
        theme.addListener(SWT.Selection, _ -> session.theme().toggle());
        perspectives.pack();
        session.menus().listen(this::addButtons);
        session.selection().listen(this::update);
        update();
    }

    private void addButtons() {
        if (buttons.isDisposed()) {
            return;
        }
        for (ToolItem old : buttons.getItems()) {
            old.dispose();
        }
        MenuEntry.Menu group = MenuEntry.Menu.FILE;
        for (Menus.Item item : session.menus().items()) {
            Icon icon = item.entry().icon();
            if (icon != null && !item.entry().button().isEmpty()) {
                if (item.entry().menu() != group) {
                    new ToolItem(buttons, SWT.SEPARATOR);
                }
                group = item.entry().menu();
                ToolItem button = new ToolItem(buttons, SWT.PUSH);
                button.setText(item.entry().button());
                button.setImage(icon.image());
                button.setToolTipText(item.plainLabel() + (item.keys().isEmpty() ? "" : " (" + item.keys() + ")"));
                button.addListener(SWT.Selection, _ -> item.entry().task().run());
            }
        }
        buttons.requestLayout();
    }

    private void update() {
        if (!perspectives.isDisposed()) {
            for (Perspective perspective : Perspective.values()) {
                perspectives
                        .getItem(perspective.ordinal())
                        .setSelection(session.dock().perspective() == perspective);
            }
        }
    }
}
