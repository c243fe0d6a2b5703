package org.clew.cli.internal;

import java.util.Objects;
import java.util.stream.Stream;
import org.clew.engine.binding.Binder;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.document.Place;
import org.clew.engine.experiment.Recipe;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe generated mazes. They are the keys of a test set, and are checked as those are. */
final class MazeOptions {
    private static final Place PLACE = new Place("the command line", 0);

    @Option(
            names = "--generator",
            paramLabel = "GENERATOR",
            description = "How the passages are carved. Default: kruskal.")
    @Nullable
    String generator;

    @Option(names = "--size", paramLabel = "WxH", description = "Width and height in cells. Default: 10x10.")
    @Nullable
    String size;

    @Option(names = "--count", paramLabel = "N", description = "The number of mazes.")
    @Nullable
    String count;

    @Option(
            names = "--endpoints",
            paramLabel = "WHERE",
            description = "Where the start and the goal lie. Default: corners.")
    @Nullable
    String endpoints;

    @Option(
            names = "--braid",
            paramLabel = "SHARE",
            description = "The share of dead ends that are opened. Default: 0.")
    @Nullable
    String braid;

    @Option(names = "--seed", paramLabel = "N", description = "Where the random numbers come from. Default: 1.")
    long seed = 1;

    boolean isGiven() {
        return Stream.of(generator, size, count, endpoints, braid).anyMatch(Objects::nonNull);
    }

    Recipe.TestMazes bind(Binder binder, int defaultCount) {
        Node.Mapping keys = Node.Mapping.empty(PLACE)
                .with("generator", option("--generator", generator))
                .with("size", option("--size", size))
                .with("count", option("--count", count == null ? Integer.toString(defaultCount) : count))
                .with("endpoints", option("--endpoints", endpoints))
                .with("braid", option("--braid", braid));
        return binder.record(Recipe.TestMazes.class, keys);
    }

    /** An option's value as YAML; absent if the option is. */
    static Node option(String name, @Nullable String value) {
        Place place = new Place(name, 0);
        return value == null ? new Node.Absent(place) : Documents.snippet(value, place);
    }
}
