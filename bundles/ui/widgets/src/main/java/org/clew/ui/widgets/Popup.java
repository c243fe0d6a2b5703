package org.clew.ui.widgets;

import java.util.function.Consumer;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.SelectionListener;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/** A menu that is filled anew each time it opens, so it never shows a stale state. Labels are plain text. */
public final class Popup {
    private final Menu menu;

    private Popup(Menu menu) {
        this.menu = menu;
    }

    /** Gives a control a context menu. */
    public static void on(Control control, Consumer<Popup> content) {
        control.setMenu(create(control, content));
    }

    /** Adds a button that opens a menu to a view's toolbar. The menu lives as long as the owner. */
    public static void button(Site site, Control owner, String tooltip, Icon icon, Consumer<Popup> content) {
        Menu menu = create(owner, content);
        site.toolbar().add(new Action(tooltip, icon.descriptor()) {
            @Override
            public void runWithEvent(Event event) {
                if (event.widget instanceof ToolItem item) {
                    hideTooltip(menu, item, tooltip, item::setToolTipText);
                    Rectangle bounds = item.getBounds();
                    menu.setLocation(item.getParent().toDisplay(bounds.x, bounds.y + bounds.height));
                }
                menu.setVisible(true);
            }
        });
    }

    /** Opens a control's context menu below it. */
    public static void dropDown(Control control) {
        hideTooltip(control.getMenu(), control, control.getToolTipText(), control::setToolTipText);
        control.getMenu().setLocation(control.toDisplay(0, control.getSize().y));
        control.getMenu().setVisible(true);
    }

    /** After a quick click, GTK would show the button's tooltip on top of its menu. */
    private static void hideTooltip(
            Menu menu, Widget button, @Nullable String tooltip, Consumer<@Nullable String> setter) {
        setter.accept(null);
        menu.addListener(SWT.Hide, new Listener() {
            @Override
            public void handleEvent(Event event) {
                menu.removeListener(SWT.Hide, this);
                if (!button.isDisposed()) {
                    setter.accept(tooltip);
                }
            }
        });
    }

    private static Menu create(Control owner, Consumer<Popup> content) {
        Menu menu = new Menu(owner);
        menu.addListener(SWT.Show, _ -> {
            for (MenuItem item : menu.getItems()) {
                item.dispose();
            }
            content.accept(new Popup(menu));
        });
        owner.addListener(SWT.Dispose, _ -> menu.dispose());
        return menu;
    }

    public MenuItem item(String label, Runnable task) {
        return add(SWT.PUSH, label, false, _ -> task.run());
    }

    public MenuItem check(String label, boolean checked, Consumer<Boolean> listener) {
        return add(SWT.CHECK, label, checked, listener);
    }

    /** One of several neighbours, of which one is chosen. */
    public MenuItem choice(String label, boolean chosen, Runnable task) {
        return add(SWT.RADIO, label, chosen, selected -> {
            if (selected) {
                task.run();
            }
        });
    }

    public Popup submenu(String label) {
        MenuItem item = add(SWT.CASCADE, label, false, _ -> {});
        item.setMenu(new Menu(item));
        return new Popup(item.getMenu());
    }

    public void separator() {
        add(SWT.SEPARATOR, "", false, _ -> {});
    }

    private MenuItem add(int style, String label, boolean selected, Consumer<Boolean> listener) {
        MenuItem item = new MenuItem(menu, style);
        item.setText(LegacyActionTools.escapeMnemonics(label));
        item.setSelection(selected);
        item.addSelectionListener(SelectionListener.widgetSelectedAdapter(_ -> listener.accept(item.getSelection())));
        return item;
    }
}
