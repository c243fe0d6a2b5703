package org.clew.engine.analysis.table;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Words;
import tools.jackson.databind.JsonNode;

/** The settings in which configurations differ. */
final class Differences {
    private static final String TYPE = "type";

    /** These have their own places in a report. */
    private static final Set<String> SHOWN_ELSEWHERE = Set.of("name", "description", "repetitions", "tests", "format");

    private final Sheet<Group> sheet;
    private boolean found;

    private Differences(List<Group> groups) {
        sheet = new Sheet<>(groups).add(Columns.CONFIGURATION, Columns::label);
    }

    static Table table(Comparison comparison) {
        Differences differences = new Differences(comparison.groups());
        differences.descend(
                "",
                comparison.groups().stream()
                        .map(group -> group.manifest().settings())
                        .toList());
        Table table =
                differences.sheet.table(Table.Kind.DIFFERENCES, Tables.SETTINGS, "Settings that differ", Optional::of);
        return differences.found ? table : table.withRows(List.of());
    }

    /** Compares one setting, which has a node for each group. */
    private void compare(String path, List<JsonNode> nodes) {
        if (nodes.stream().noneMatch(JsonNode::isObject)) {
            add(path, nodes);
        } else {
            List<JsonNode> types = nodes.stream()
                    .map(node -> node.isObject() ? node.path(TYPE) : node)
                    .toList();
            if (types.stream().filter(type -> !type.isMissingNode()).distinct().count() > 1
                    || nodes.stream()
                                    .filter(node -> !node.isMissingNode())
                                    .distinct()
                                    .count()
                            == 1) {
                add(path, types.stream().allMatch(JsonNode::isMissingNode) ? nodes : types);
            }
            descend(path + ".", nodes);
        }
    }

    private void descend(String prefix, List<JsonNode> parents) {
        Set<String> keys = new LinkedHashSet<>();
        parents.forEach(parent -> keys.addAll(parent.propertyNames()));
        keys.removeAll(prefix.isEmpty() ? SHOWN_ELSEWHERE : Set.of(TYPE));
        for (String key : keys) {
            // That one plugin lacks another's parameter is no news: compare it among the plugins that have it.
            Set<JsonNode> owners = parents.stream()
                    .filter(parent -> parent.has(key))
                    .map(parent -> parent.path(TYPE))
                    .collect(Collectors.toSet());
            long values = parents.stream()
                    .filter(parent -> parent.isObject() && owners.contains(parent.path(TYPE)))
                    .map(parent -> parent.path(key))
                    .distinct()
                    .count();
            if (values > 1) {
                compare(
                        prefix + key,
                        parents.stream().map(parent -> parent.path(key)).toList());
            }
        }
    }

    private void add(String path, List<JsonNode> nodes) {
        found = true;
        sheet.add(
                Column.of(path),
                nodes.stream().<Cell>map(node -> new Cell.Text(text(node))).toList());
    }

    /** As an experiment file would have it. */
    private static String text(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(Differences::text).collect(Collectors.joining(", ", "[", "]"));
        }
        if (node.isObject()) {
            return node.size() == 1 && node.has(TYPE)
                    ? text(node.get(TYPE))
                    : node.propertyStream()
                            .map(setting -> setting.getKey() + ": " + text(setting.getValue()))
                            .collect(Collectors.joining(", ", "{", "}"));
        }
        return node.isFloatingPointNumber() ? Words.exact(node.doubleValue()) : node.asString("");
    }
}
