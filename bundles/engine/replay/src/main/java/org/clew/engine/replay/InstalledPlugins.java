package org.clew.engine.replay;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.clew.api.Kind;
import org.clew.api.maze.MazeSource;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Locations;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Place;
import org.clew.engine.experiment.ShippedExperiments;

/** Makes the products of the installed plugins, with their default parameters. */
public record InstalledPlugins(Supplier<Catalog> catalog, ShippedExperiments shipped) {
    private static final Place NOWHERE = new Place("the workbench", 0);

    public static InstalledPlugins of(PluginRegistry registry, Path home) {
        return new InstalledPlugins(registry::catalog, ShippedExperiments.in(home));
    }

    public Binder binder() {
        return new Binder(catalog.get(), Locations.here(shipped.folder()), _ -> {});
    }

    /** The ids of a kind's plugins, a default one first. */
    public List<String> ids(Class<?> kind) {
        return catalog.get().ofKind(kind.getAnnotation(Kind.class).value()).stream()
                .sorted(Comparator.comparing(plugin -> !plugin.about().isDefault()))
                .map(PluginInfo::id)
                .distinct()
                .toList();
    }

    public <T> T plugin(Class<T> kind, String id) {
        return binder().plugin(kind, id, NOWHERE);
    }

    public MazeFiles mazeFiles() {
        return new MazeFiles(binder(), _ -> {});
    }

    /** Where mazes come from when an experiment does not say. */
    public MazeSource usualMazes() {
        return binder().record(MazeSource.class, Documents.snippet("{}", NOWHERE));
    }
}
