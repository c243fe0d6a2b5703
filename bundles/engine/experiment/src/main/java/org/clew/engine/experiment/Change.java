package org.clew.engine.experiment;

import java.util.List;
import org.clew.engine.catalog.Names;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.document.Place;

/** A new value at a path such as {@code algorithm.mutation.sd}, from a variant, a sweep or the command line. */
public record Change(String path, Node value) {
    private static final String TYPE = "type";
    private static final List<String> BUDGET_UNITS = List.of("simulations", "evaluations");

    /** Reads {@code PATH=VALUE}, where the value is YAML. */
    public static Change parse(String assignment) {
        Place place = new Place("--set " + assignment, 0);
        String[] sides = assignment.split("=", 2);
        if (sides.length < 2) {
            throw place.error("write PATH=VALUE, such as algorithm.population=50");
        }
        return new Change(sides[0].strip(), Documents.snippet(sides[1], place));
    }

    List<String> keys() {
        return List.of(path.split("\\.", -1));
    }

    /**
     * The document with this change made. The value replaces what was there, except that a map with no {@code type} changes
     * only its own keys.
     */
    public Node.Mapping applyTo(Node.Mapping document) {
        if (keys().size() > Documents.MAX_DEPTH || keys().contains("")) {
            throw value.place()
                    .error(Names.quote(path)
                            + " is not a path: join keys with single dots, such as algorithm.population");
        }
        return set(document, "", keys(), value);
    }

    private static Node.Mapping set(Node.Mapping parent, String parentKey, List<String> keys, Node value) {
        String key = keys.getFirst();
        if (keys.size() > 1) {
            return parent.with(
                    key, set(opened(parent.get(key), key, value.place()), key, keys.subList(1, keys.size()), value));
        }
        if (value instanceof Node.Mapping changes
                && !changes.entries().isEmpty()
                && changes.get(TYPE) instanceof Node.Absent) {
            Node.Mapping merged = opened(parent.get(key), key, value.place());
            for (Node.Entry entry : changes.entries()) {
                merged = set(merged, key, List.of(entry.key()), entry.value());
            }
            return parent.with(key, merged);
        }
        // A budget in one unit takes the place of one in the other.
        boolean newUnit =
                Names.same(parentKey, "budget") && BUDGET_UNITS.stream().anyMatch(unit -> Names.same(key, unit));
        return (newUnit ? parent.without(BUDGET_UNITS) : parent).with(key, value);
    }

    private static Node.Mapping opened(Node node, String key, Place place) {
        return switch (node) {
            case Node.Mapping mapping -> mapping;
            case Node.Absent _ -> Node.Mapping.empty(place);
            case Node.Scalar id -> Node.Mapping.empty(id.place()).with(TYPE, id);
            case Node.Sequence _ ->
                throw place.error(Names.quote(key) + " is a list, which has no keys: give the whole list");
        };
    }
}
