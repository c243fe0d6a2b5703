package org.clew.ui.replay.internal;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import org.clew.api.world.Baseline;
import org.clew.api.world.World;
import org.clew.engine.replay.Champion;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.engine.replay.Lineup;
import org.clew.engine.replay.OpenedRun;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** Who races: the selected run's champion, champions kept from earlier runs or files, and baselines. */
final class Roster {
    private final Control owner;
    private final Site site;
    private final InstalledPlugins plugins;
    private final Runnable changed;
    private final SequencedMap<Path, Champion> kept = new LinkedHashMap<>();
    private final Set<String> baselines = new LinkedHashSet<>();
    private Optional<String> world = Optional.empty();
    private @Nullable OpenedRun run;

    /** Until the user chooses, a baseline stands in for a missing champion. */
    private boolean hasChosen;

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
    }

    boolean isInOtherWorld() {
        return world.isPresent();
    }

    Lineup lineup() {
        SequencedMap<Path, Champion> champions = new LinkedHashMap<>(kept);
        champion().ifPresent(champion -> champions.putFirst(champion.file(), champion));
        return new Lineup(List.copyOf(champions.values()), baselines(), world);
    }

    /** What the user should know of who is missing. */
    String note() {
        return run != null ? run.note() : kept.isEmpty() ? "Select a run in Runs to replay its champion here." : "";
    }

    void addTo(Popup menu) {
        champion()
                .filter(champion -> !kept.containsKey(champion.file()))
                .ifPresent(champion ->
                        menu.item("Keep " + champion.name() + " to Race the Next Run", () -> keep(champion)));
        kept.forEach((file, champion) -> menu.check(champion.name(), true, _ -> change(() -> kept.remove(file))));
        menu.item("Add a Controller File…", this::openController);
        menu.separator();
        List<String> racing = baselines();
        for (String id : plugins.ids(Baseline.class)) {
            menu.check(id, racing.contains(id), _ -> change(() -> toggle(id)));
        }
        menu.separator();
        Popup worlds = menu.submenu("World for Baselines and Driving");
        worlds.choice(
                champion().isPresent() ? "The Champion's" : "Automatic",
                world.isEmpty(),
                () -> change(() -> world = Optional.empty()));
        for (String id : plugins.ids(World.class)) {
            worlds.choice(id, world.equals(Optional.of(id)), () -> change(() -> world = Optional.of(id)));
        }
    }

    private Optional<Champion> champion() {
        return run == null ? Optional.empty() : run.champion();
    }

    private List<String> baselines() {
        return hasChosen || run != null || !kept.isEmpty()
                ? List.copyOf(baselines)
                : plugins.ids(Baseline.class).stream().limit(1).toList();
    }

    private void toggle(String id) {
        baselines.addAll(baselines());
        hasChosen = true;
        if (!baselines.remove(id)) {
            baselines.add(id);
        }
    }

    private void keep(Champion champion) {
        change(() -> kept.put(champion.file(), champion));
        site.status(champion.name() + " stays in the race. Select a run to race against it.");
    }

    private void openController() {
        FileDialog dialog = new FileDialog(owner.getShell(), SWT.OPEN);
        dialog.setText("Add a Controller File");
        dialog.setFilterExtensions(new String[] {"*.json", "*"});
        Optional.ofNullable(dialog.open())
                .map(Path::of)
                .ifPresent(file -> site.background(
                        "Reading the controller",
                        () -> Champion.read(String.valueOf(file.getFileName()), file, plugins),
                        this::keep));
    }

    private void change(Runnable change) {
        change.run();
        changed.run();
    }
}
