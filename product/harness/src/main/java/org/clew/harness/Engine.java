package org.clew.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.clew.api.Plugin;
import org.clew.api.maze.Maze;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Locations;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Origin;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Place;
import org.clew.engine.experiment.Change;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.experiment.Recipe;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.engine.runner.Runner;
import org.clew.engine.store.Results;

/** The engine and the built-in plugins on a plain class path, which starts much faster than the product. */
public final class Engine {
    public static final Path CHECKOUT = Path.of(requireNonNull(System.getProperty("clew.checkout")));
    public static final ShippedExperiments SHIPPED = ShippedExperiments.in(CHECKOUT.resolve("product"));

    private static final Pattern COMPONENT = Pattern.compile("OSGI-INF/(org\\.clew\\.plugins\\.[\\w.]+)\\.xml");
    private static final Origin BUILT_IN = new Origin("built-in", "0", true);

    public static final Catalog CATALOG = new Catalog(builtIns(), List.of());

    private Engine() {}

    /** The built-in plugins and some more. */
    public static Catalog with(Plugin<?, ?>... extra) {
        return new Catalog(
                Stream.concat(
                                CATALOG.plugins().stream(),
                                Stream.of(extra).map(plugin -> PluginInfo.of(plugin, BUILT_IN)))
                        .toList(),
                List.of());
    }

    public static Binder binder() {
        return new Binder(CATALOG, Locations.here(SHIPPED.folder()), _ -> {});
    }

    /** A plugin's product, from its id or a map in YAML. */
    public static <T> T plugin(Class<T> kind, String yaml) {
        return binder().plugin(kind, yaml, new Place("test", 0));
    }

    /** Generated mazes, from the keys of a test set in YAML. */
    public static List<Maze> mazes(String yaml, long seed) {
        return binder().record(Recipe.TestMazes.class, Documents.snippet(yaml, new Place("test", 0)))
                .draw(seed);
    }

    /** Reads an experiment as the file {@code test.yaml}, with changes as for {@code --set}. */
    public static Experiment experiment(String yaml, String... changes) {
        return experiment(CATALOG, yaml, changes);
    }

    public static Experiment experiment(Catalog catalog, String yaml, String... changes) {
        return new ExperimentReader(catalog, SHIPPED, _ -> {})
                .read(
                        new ExperimentFile("test", "test.yaml", yaml.getBytes(UTF_8), Path.of("")),
                        Stream.of(changes).map(Change::parse).toList());
    }

    /** Runs all of an experiment, and fails if any run does. */
    public static Results run(Experiment experiment, Path folder, int threads) {
        Runner.Ending ending = new Runner(threads, _ -> {}).run(experiment, _ -> true, folder);
        if (!ending.complete()) {
            throw new AssertionError(
                    ending.failures().getFirst().message(),
                    ending.failures().getFirst().cause());
        }
        return ending.results();
    }

    private static List<PluginInfo> builtIns() {
        List<PluginInfo> plugins = new ArrayList<>();
        try {
            for (URL manifest : Collections.list(Engine.class.getClassLoader().getResources("META-INF/MANIFEST.MF"))) {
                try (InputStream content = manifest.openStream()) {
                    Matcher component = COMPONENT.matcher(String.valueOf(
                            new Manifest(content).getMainAttributes().getValue("Service-Component")));
                    while (component.find()) {
                        plugins.add(PluginInfo.of(
                                Class.forName(component.group(1))
                                        .asSubclass(Plugin.class)
                                        .getConstructor()
                                        .newInstance(),
                                BUILT_IN));
                    }
                }
            }
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return plugins;
    }
}
