package org.clew.ui.replay.internal;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import org.clew.api.maze.Maze;
import org.clew.api.world.Baseline;
import org.clew.api.world.World;
import org.clew.engine.replay.Champion;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.engine.replay.Lineup;
import org.clew.engine.replay.OpenedRun;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.FileChoice;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** Who races: the selected run's champion, champions kept from earlier runs or files, shipped ones, and baselines. */
final class Roster {
    private final Control owner;
    private final Site site;
    private final InstalledPlugins plugins;
    private final Runnable changed;
    private final SequencedMap<Path, Champion> kept = new LinkedHashMap<>();
    private final Set<String> baselines = new LinkedHashSet<>();
    private List<Champion> shipped = List.of();
    private Optional<String> world = Optional.empty();
    private @Nullable OpenedRun run;

    /** Until there is a run or the user chooses, a shipped champion races the first baseline. */
    private boolean isShowcase = true;

    Roster(Control owner, Site site, InstalledPlugins plugins, Runnable changed) {
        this.owner = owner;
        this.site = site;
        this.plugins = plugins;
        this.changed = changed;
    }

    boolean follows(OpenedRun other) {
        return run != null && run.folder().equals(other.folder());
    }

    void setRun(OpenedRun opened) {
        world = follows(opened) ? world : Optional.empty();
        run = opened;
        clearShowcase();
    }

    void setShipped(List<Champion> champions) {
        shipped = champions;
    }

    boolean isInOtherWorld() {
        return world.isPresent();
    }

    Lineup lineupFor(Maze maze) {
        if (isShowcase) {
            kept.clear();
            shipped.stream()
                    .filter(champion -> champion.canEnter(maze))
                    .limit(1)
                    .forEach(champion -> kept.put(champion.file(), champion));
            baselines.addAll(plugins.ids(Baseline.class).stream().limit(1).toList());
        }
        SequencedMap<Path, Champion> champions = new LinkedHashMap<>(kept);
        champion().ifPresent(champion -> champions.putFirst(champion.file(), champion));
        return new Lineup(List.copyOf(champions.values()), List.copyOf(baselines), world);
    }

    /** What the user should know of who is missing. */
    String note() {
        return run != null ? run.note() : isShowcase ? "Select a run in Runs to replay its champion here." : "";
    }

    void addTo(Popup menu) {
        champion()
                .filter(champion -> !kept.containsKey(champion.file()))
                .ifPresent(champion ->
                        menu.item("Keep " + champion.name() + " to Race the Next Run", () -> keep(champion)));
        kept.values().stream()
                .filter(champion -> !shipped.contains(champion))
                .forEach(champion -> offer(menu, champion));
        menu.item("Add a Controller File…", this::openController);
        if (!shipped.isEmpty()) {
            menu.separator();
        }
        shipped.forEach(champion -> offer(menu, champion));
        menu.separator();
        for (String id : plugins.ids(Baseline.class)) {
            menu.check(
                    id,
                    baselines.contains(id),
                    races -> choose(races ? () -> baselines.add(id) : () -> baselines.remove(id)));
        }
        menu.separator();
        Popup worlds = menu.submenu("World for Baselines and Driving");
        worlds.choice(
                champion().isPresent() || !kept.isEmpty() ? "The Champion's" : "Automatic",
                world.isEmpty(),
                () -> choose(() -> world = Optional.empty()));
        for (String id : plugins.ids(World.class)) {
            worlds.choice(id, world.equals(Optional.of(id)), () -> choose(() -> world = Optional.of(id)));
        }
    }

    private void offer(Popup menu, Champion champion) {
        Path file = champion.file();
        menu.check(
                champion.name(),
                kept.containsKey(file),
                races -> choose(races ? () -> kept.put(file, champion) : () -> kept.remove(file)));
    }

    private Optional<Champion> champion() {
        return run == null ? Optional.empty() : run.champion();
    }

    private void keep(Champion champion) {
        clearShowcase();
        choose(() -> kept.put(champion.file(), champion));
        site.status(champion.name() + " stays in the race. Select a run to race against it.");
    }

    private void openController() {
        new FileChoice(owner, "Add a Controller File")
                .type("Controllers", "json")
                .type("All files")
                .open()
                .ifPresent(file ->
                        site.background("Reading the controller", () -> Champion.read(file, plugins), this::keep));
    }

    private void clearShowcase() {
        if (isShowcase) {
            isShowcase = false;
            kept.clear();
            baselines.clear();
        }
    }

    private void choose(Runnable change) {
        isShowcase = false;
        change.run();
        changed.run();
    }
}
