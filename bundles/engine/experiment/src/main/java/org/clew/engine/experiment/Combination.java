package org.clew.engine.experiment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.clew.engine.catalog.Names;
import org.clew.engine.document.Node;

/** A variant crossed with one value of each swept path. */
record Combination(String name, String variant, Map<String, String> sweep, List<Change> changes) {
    private static final String UNNAMED = "default";

    /** The combinations of a document, the last swept path changing fastest. */
    static List<Combination> all(Node.Mapping document) {
        List<Combination> combinations = variants(document.get("variants"));
        List<Node.Entry> axes = entries(document.get("sweep"), "sweep must give paths, each with a list of values");
        long count = combinations.size();
        for (Node.Entry axis : axes) {
            count = Math.min(count * values(axis).size(), Integer.MAX_VALUE);
        }
        if (count > Experiment.MAX_CONFIGURATIONS) {
            throw document.get(axes.isEmpty() ? "variants" : "sweep")
                    .place()
                    .error("variants and sweep give more than the limit of " + Experiment.MAX_CONFIGURATIONS
                            + " configurations. Use fewer values, or split the experiment.");
        }
        for (Node.Entry axis : axes) {
            String label = label(axis.key(), axes);
            combinations = combinations.stream()
                    .flatMap(combination ->
                            values(axis).stream().map(value -> combination.with(label, change(axis.key(), value))))
                    .toList();
        }
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Combination combination : combinations) {
            if (!names.add(combination.name())) {
                throw document.get("sweep")
                        .place()
                        .error("two configurations are both " + Names.quote(combination.name())
                                + ". List each value once.");
            }
        }
        return combinations;
    }

    Node.Mapping applyTo(Node.Mapping document) {
        Node.Mapping changed = document;
        for (Change change : changes) {
            changed = change.applyTo(changed);
        }
        return changed;
    }

    private Combination with(String label, Change change) {
        String value = change.value().brief();
        Map<String, String> values = new LinkedHashMap<>(sweep);
        values.put(change.path(), value);
        String prefix = variant.isEmpty() && sweep.isEmpty() ? "" : name + " ";
        return new Combination(
                prefix + label + "=" + value,
                variant,
                values,
                Stream.concat(changes.stream(), Stream.of(change)).toList());
    }

    private static List<Combination> variants(Node node) {
        List<Combination> variants = new ArrayList<>();
        for (Node.Entry variant : entries(node, "variants must give names, each with its changes")) {
            if (variant.key().isBlank()) {
                throw variant.place().error("a variant needs a name");
            }
            List<Change> changes = entries(
                            variant.value(), "a variant must give paths and values, such as {algorithm.population: 50}")
                    .stream()
                    .map(entry -> change(entry.key(), entry.value()))
                    .toList();
            variants.add(new Combination(variant.key(), variant.key(), Map.of(), changes));
        }
        return variants.isEmpty() ? List.of(new Combination(UNNAMED, "", Map.of(), List.of())) : variants;
    }

    private static Change change(String path, Node value) {
        Change change = new Change(path, value);
        if (Experiment.SHARED_KEYS.stream()
                .anyMatch(key -> Names.same(change.keys().getFirst(), key))) {
            throw value.place()
                    .error(Names.quote(change.keys().getFirst())
                            + " is the same for all configurations, so no variant or sweep can change it."
                            + " Set it at the top of the file.");
        }
        return change;
    }

    private static List<Node> values(Node.Entry axis) {
        if (axis.value() instanceof Node.Sequence values && !values.items().isEmpty()) {
            return values.items();
        }
        throw axis.place()
                .error("the sweep of " + Names.quote(axis.key()) + " needs a list of values, such as [20, 50, 100]");
    }

    /** The shortest ending of a path that no other swept path has. */
    private static String label(String path, List<Node.Entry> axes) {
        for (int dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
            String ending = path.substring(dot);
            if (!ending.equals(".type")
                    && axes.stream()
                                    .filter(axis -> ("." + axis.key()).endsWith(ending))
                                    .count()
                            == 1) {
                return ending.substring(1);
            }
        }
        return path;
    }

    private static List<Node.Entry> entries(Node node, String complaint) {
        return switch (node) {
            case Node.Mapping mapping -> mapping.entries();
            case Node.Absent _ -> List.of();
            default -> throw node.place().error(complaint);
        };
    }
}
