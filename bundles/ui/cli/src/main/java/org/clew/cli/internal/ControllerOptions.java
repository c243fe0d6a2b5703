package org.clew.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Rules;
import org.clew.api.world.World;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.binding.Spot;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Node;
import org.clew.engine.document.Place;
import org.clew.engine.document.Scalars;
import org.clew.engine.store.Results;
import org.clew.engine.store.StoredConfiguration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that go with a controller on the command line. */
final class ControllerOptions {
    @Option(
            names = "--world",
            paramLabel = "WORLD",
            description = "The world. Default: the controller's own, and the grid for a baseline.")
    @Nullable
    String world;

    @Option(names = "--max-steps", paramLabel = "N", description = "The step limit. Default: the world's.")
    @Nullable
    String maxSteps;

    /** A controller file, a run's folder, a shipped champion or a baseline, in its own world unless another is given. */
    Controller<?> find(Session session, String typed) {
        Binder binder = session.binder();
        Node worldNode = MazeOptions.option("--world", world);
        Map<String, Path> shipped = session.shipped().controllers();
        Path own = session.locations().find(typed);
        Path path = Files.exists(own) ? own : shipped.getOrDefault(typed, own);
        Path file = Files.isDirectory(path) ? path.resolve("champion.json") : path;
        List<String> baselines = session.catalog().ofKind("baseline").stream()
                .map(PluginInfo::id)
                .toList();
        if (Files.exists(file)) {
            ControllerFile controller = ControllerFile.read(file);
            return (world == null ? controller : controller.in(worldNode)).bind(binder);
        }
        if (!typed.startsWith("{") && baselines.stream().noneMatch(id -> Names.same(typed, id))) {
            if (Files.isDirectory(path)) {
                refuseManyRuns(path);
            }
            throw typed.contains(".") || typed.contains("/")
                    ? new BadInputException(file + ": no such file. Name a controller file, or one of "
                            + String.join(", ", baselines) + ", " + String.join(", ", shipped.keySet()) + ".")
                    : Names.unknown("controller file or baseline", typed, baselines);
        }
        return Controller.of(
                binder.plugin(World.class, worldNode), binder.plugin(Baseline.class, typed, new Place(typed, 0)));
    }

    private static void refuseManyRuns(Path folder) {
        Stream.concat(
                        StoredConfiguration.at(folder).stream(),
                        Results.at(folder).stream().flatMap(results -> results.configurations().stream()))
                .findFirst()
                .ifPresent(configuration -> {
                    throw new BadInputException(folder + " holds runs, each with its own champion: name one, such as "
                            + configuration.run(1).path() + ".");
                });
    }

    /** The step limit that {@code --max-steps} gives, or else the world's. */
    int stepLimit(Controller<?> controller) {
        String typed = maxSteps;
        return typed == null
                ? controller.world().maxSteps()
                : new Spot(new Place("--max-steps", 0), "").blame(() ->
                        (int) Scalars.whole(typed, new ValueType.Whole(1, Rules.MAX_STEPS, false)));
    }
}
