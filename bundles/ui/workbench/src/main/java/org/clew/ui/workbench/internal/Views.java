package org.clew.ui.workbench.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.ui.view.Command;
import org.clew.ui.view.MenuEntry;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.eclipse.jface.resource.ImageDescriptor;

/** The view services, and their open instances. */
final class Views {
    private final Dock dock;
    private final Menus menus;
    private final Map<String, List<View>> services = new HashMap<>();
    private final List<ViewPart> open = new ArrayList<>();

    Views(Dock dock, Menus menus) {
        this.dock = dock;
        this.menus = menus;
    }

    /** Takes up a service, and returns what to do when it goes. Of two with one id, the first counts. */
    Runnable add(View view) {
        ViewInfo info = view.info();
        List<View> namesakes = services.computeIfAbsent(info.id(), _ -> new ArrayList<>());
        namesakes.add(view);
        dock.introduce(info);
        MenuEntry entry = MenuEntry.of(MenuEntry.Menu.VIEW, 100, info.title(), () -> dock.open(info));
        Runnable removeItem = menus.add(Menus.Item.of(entry).withImage(ImageDescriptor.createFromURL(info.icon())));
        if (namesakes.size() == 1) {
            rebuild(info.id());
        }
        return () -> {
            boolean wasFirst = namesakes.indexOf(view) == 0;
            namesakes.remove(view);
            removeItem.run();
            if (wasFirst) {
                rebuild(info.id());
            }
        };
    }

    private void rebuild(String id) {
        List.copyOf(open).stream()
                .filter(view -> Dock.viewId(view.part()).equals(id))
                .forEach(ViewPart::rebuild);
    }

    Optional<View> find(String id) {
        return services.getOrDefault(id, List.of()).stream().findFirst();
    }

    void reveal(String id) {
        find(id).ifPresent(view -> dock.reveal(view.info()));
    }

    void opened(ViewPart view) {
        open.add(view);
    }

    void closed(ViewPart view) {
        open.remove(view);
    }

    /** The active view's handler; failing that, for saving, that of a view in sight with unsaved edits. */
    Optional<Runnable> handler(Command command) {
        Stream<ViewPart> active = open.stream().filter(view -> dock.isActive(view.part()));
        Stream<ViewPart> unsaved = open.stream()
                .filter(view -> command == Command.SAVE
                        && view.isVisible()
                        && view.part().isDirty());
        return Stream.concat(active, unsaved)
                .flatMap(view -> view.handler(command).stream())
                .findFirst();
    }

    boolean mayCloseAll() {
        return new SavePrompt().saveParts(open.stream().map(ViewPart::part).toList(), true);
    }

    void resetLayout() {
        if (mayCloseAll()) {
            dock.reset(services.keySet().stream()
                    .flatMap(id -> find(id).stream())
                    .map(View::info)
                    .toList());
        }
    }
}
