package org.clew.ui.workbench.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.clew.ui.view.Icon;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.widgets.Texts;
import org.eclipse.e4.ui.internal.workbench.swt.AbstractPartRenderer;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** The items of the menu bar, and their shortcuts, which work in detached windows too. */
final class Menus {

    /** @param checked null for an item that has no tick */
    record Item(
            MenuEntry entry,
            @Nullable ImageDescriptor image,
            BooleanSupplier enabled,
            @Nullable BooleanSupplier checked) {
        static Item of(MenuEntry entry) {
            Icon icon = entry.icon();
            return new Item(entry, icon == null ? null : icon.descriptor(), () -> true, null);
        }

        Item withImage(ImageDescriptor other) {
            return new Item(entry, other, enabled, checked);
        }

        Item enabledWhen(BooleanSupplier condition) {
            return new Item(entry, image, condition, checked);
        }

        Item checkedWhen(BooleanSupplier condition) {
            return new Item(entry, null, enabled, condition);
        }

        String keys() {
            return entry.shortcut() == 0 ? "" : Action.convertAccelerator(entry.shortcut());
        }

        String plainLabel() {
            return Action.removeMnemonics(entry.label());
        }
    }

    private final Display display;
    private final List<Item> items = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private boolean changed;

    Menus(Display display) {
        this.display = display;
        display.addFilter(SWT.KeyDown, this::keyDown);
    }

    List<Item> items() {
        return items;
    }

    /** Hears of added and removed items, once for each burst. */
    void listen(Runnable listener) {
        listeners.add(listener);
    }

    /** Returns what removes the item. */
    Runnable add(Item item) {
        items.add(item);
        items.sort(Comparator.comparing(
                Item::entry,
                Comparator.comparing(MenuEntry::menu)
                        .thenComparingInt(MenuEntry::order)
                        .thenComparing(MenuEntry::label)));
        announce();
        return () -> {
            items.remove(item);
            announce();
        };
    }

    private void announce() {
        if (!changed) {
            changed = true;
            display.asyncExec(() -> {
                changed = false;
                listeners.forEach(Runnable::run);
            });
        }
    }

    void attach(Shell shell) {
        Menu bar = new Menu(shell, SWT.BAR);
        for (MenuEntry.Menu id : MenuEntry.Menu.values()) {
            MenuItem title = new MenuItem(bar, SWT.CASCADE);
            title.setText("&" + Texts.title(id));
            Menu menu = new Menu(title);
            title.setMenu(menu);
            menu.addListener(SWT.Show, _ -> fill(menu, id));
        }
        shell.setMenuBar(bar);
    }

    private void fill(Menu menu, MenuEntry.Menu id) {
        for (MenuItem old : menu.getItems()) {
            old.dispose();
        }
        int group = -1;
        for (Item item : items) {
            if (item.entry().menu() == id) {
                if (group >= 0 && group != item.entry().order() / 100) {
                    new MenuItem(menu, SWT.SEPARATOR);
                }
                group = item.entry().order() / 100;
                add(menu, item);
            }
        }
    }

    private static void add(Menu menu, Item item) {
        BooleanSupplier checked = item.checked();
        MenuItem widget = new MenuItem(menu, checked == null ? SWT.PUSH : SWT.CHECK);
        widget.setText(item.entry().label() + (item.keys().isEmpty() ? "" : "\t" + item.keys()));
        widget.setEnabled(item.enabled().getAsBoolean());
        widget.setSelection(checked != null && checked.getAsBoolean());
        if (item.image() != null) {
            Image image = item.image().createImage();
            widget.setImage(image);
            widget.addListener(SWT.Dispose, _ -> image.dispose());
        }
        widget.addListener(SWT.Selection, _ -> item.entry().task().run());
    }

    private void keyDown(Event event) {
        if (!(event.widget instanceof Control control)
                || !(control.getShell().getData(AbstractPartRenderer.OWNING_ME) instanceof MWindow)) {
            return;
        }
        int key = event.keyCode < SWT.DEL ? Character.toUpperCase(event.keyCode) : event.keyCode;
        int keys = (event.stateMask & SWT.MODIFIER_MASK) | key;
        items.stream()
                .filter(item -> keys != 0
                        && item.entry().shortcut() == keys
                        && item.enabled().getAsBoolean())
                .findFirst()
                .ifPresent(item -> {
                    event.doit = false;
                    event.type = SWT.None;
                    display.asyncExec(item.entry().task());
                });
    }
}
