package org.clew.engine.binding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.genome.Genome;
import org.clew.api.maze.Size;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.document.Scalars;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;

/** Walks a document and its declarations side by side. */
final class Resolver {
    private static final String TYPE = "type";
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final Catalog catalog;
    private final Inputs inputs;
    private final Setting.@Nullable Use architecture;

    Resolver(Catalog catalog, Inputs inputs, Setting.@Nullable Use architecture) {
        this.catalog = catalog;
        this.inputs = inputs;
        this.architecture = architecture;
    }

    Setting resolve(ValueType type, Node node, Spot spot) {
        return switch (type) {
            case ValueType.Slot slot -> use(slot, plugin(node, slot, spot), spot, List.of());
            case ValueType.Group group ->
                group(
                        group,
                        group.inlineSlot().isPresent() ? plugin(node, group, spot) : mapping(node, group, spot),
                        spot,
                        List.of());
            case ValueType.OptionalOf optional ->
                new Setting.Maybe(
                        node instanceof Node.Absent ? List.of() : List.of(resolve(optional.element(), node, spot)));
            case ValueType.ListOf list ->
                new Setting.Many(items(node).stream()
                        .map(item -> resolve(list.element(), item, new Spot(item.place(), spot.path())))
                        .toList());
            case ValueType.MapOf map -> named(map, mapping(node, map, spot), spot);
            case ValueType.Simple.MAZE_FILES -> loaded(node, spot, inputs::mazes);
            case ValueType.Simple.CONTROLLER_FILES ->
                loaded(
                        node,
                        spot,
                        typed -> inputs.controllers(
                                typed, requireNonNull(architecture).json()));
            default -> spot.blame(() -> value(type, text(node, type)));
        };
    }

    /** Resolves a record. The outer keys are those that enclosing records took from the same map. */
    Setting.Group group(ValueType.Group type, Node.Mapping node, Spot spot, List<String> outerKeys) {
        List<String> keys = Stream.concat(
                        outerKeys.stream(), type.keyed().stream().map(Parameter::key))
                .toList();
        if (type.inlineSlot().isEmpty()) {
            Binder.refuseOtherKeys(node.without(keys), keys, spot);
        }
        return components(type, node, spot, keys);
    }

    private Setting.Group components(ValueType.Group type, Node.Mapping node, Spot spot, List<String> keys) {
        List<Setting> children = new ArrayList<>();
        for (Parameter parameter : type.parameters()) {
            if (!parameter.inline()) {
                Node given = withDefault(parameter, node.get(parameter.key()));
                children.add(resolve(parameter.type(), given, spot.child(parameter.key(), given.place())));
            } else if (parameter.type() instanceof ValueType.Group inner) {
                children.add(components(inner, node, spot, keys));
            } else {
                children.add(use((ValueType.Slot) parameter.type(), node.without(keys), spot, keys));
            }
        }
        return new Setting.Group(type, children, spot);
    }

    /** The default stands in for a value that is left out, and names the plugin for a map that does not. */
    private static Node withDefault(Parameter parameter, Node given) {
        if (parameter.defaultValue().isEmpty() || given instanceof Node.Scalar || given instanceof Node.Sequence) {
            return given;
        }
        Node fallback = Documents.snippet(parameter.defaultValue(), given.place());
        if (!(given instanceof Node.Mapping mapping)) {
            return fallback;
        }
        boolean takesPlugin = parameter.type() instanceof ValueType.Slot
                || (parameter.type() instanceof ValueType.Group group
                        && group.inlineSlot().isPresent());
        return takesPlugin && mapping.get(TYPE) instanceof Node.Absent
                ? mapping.with(TYPE, fallback instanceof Node.Mapping declared ? declared.get(TYPE) : fallback)
                : given;
    }

    private Setting.Use use(ValueType.Slot slot, Node.Mapping node, Spot spot, List<String> outerKeys) {
        Class<?> genome =
                architecture == null ? Genome.class : architecture.plugin().genome();
        Node id = node.get(TYPE);
        PluginInfo plugin = new Spot(id.place(), spot.path())
                .blame(() -> id instanceof Node.Absent
                        ? catalog.defaultOf(slot.kind(), genome)
                        : catalog.find(slot.kind(), id.brief(), genome));
        List<String> keys = Stream.concat(Stream.of(TYPE), outerKeys.stream()).toList();
        return new Setting.Use(plugin, group(plugin.parameters(), node, spot, keys));
    }

    private Setting named(ValueType.MapOf type, Node.Mapping node, Spot spot) {
        SequencedMap<String, Setting> byName = new LinkedHashMap<>();
        node.entries()
                .forEach(entry -> byName.put(
                        entry.key(), resolve(type.element(), entry.value(), spot.child(entry.key(), entry.place()))));
        return new Setting.Named(byName);
    }

    private static Setting loaded(Node node, Spot spot, Function<String, Input> loader) {
        return new Setting.Loaded(items(node).stream()
                .map(item -> new Spot(item.place(), spot.path())
                        .blame(() -> loader.apply(text(item, ValueType.Simple.TEXT))))
                .toList());
    }

    private static Setting value(ValueType type, String text) {
        return switch (type) {
            case ValueType.Whole whole -> {
                long number = Scalars.whole(text, whole);
                yield new Setting.Value(
                        whole.wide() ? (Object) number : (Object) (int) number, JSON.numberNode(number));
            }
            case ValueType.Decimal decimal -> {
                double number = Scalars.decimal(text, decimal);
                yield new Setting.Value(number, JSON.numberNode(number));
            }
            case ValueType.Choice choice ->
                choice.constants().entrySet().stream()
                        .filter(constant -> Names.same(text, constant.getKey()))
                        .map(constant -> new Setting.Value(constant.getValue(), JSON.stringNode(constant.getKey())))
                        .findFirst()
                        .orElseThrow(() ->
                                Names.unknown("value", text, choice.constants().keySet()));
            case ValueType.Simple.FLAG -> new Setting.Value(Scalars.flag(text), JSON.booleanNode(Scalars.flag(text)));
            case ValueType.Simple.SIZE ->
                new Setting.Value(
                        Size.parse(text), JSON.stringNode(Size.parse(text).toString()));
            default -> new Setting.Value(text, JSON.stringNode(text));
        };
    }

    private static String text(Node node, ValueType type) {
        return switch (node) {
            case Node.Scalar scalar -> scalar.text();
            case Node.Absent _ -> throw new BadInputException("this is missing: give " + type.describe());
            default -> throw Scalars.mismatch(node.brief(), type);
        };
    }

    /** A single value stands for a list of one. */
    private static List<Node> items(Node node) {
        return switch (node) {
            case Node.Sequence sequence -> sequence.items();
            case Node.Absent _ -> List.of();
            default -> List.of(node);
        };
    }

    /** An id stands for a map with nothing but that type. */
    private static Node.Mapping plugin(Node node, ValueType type, Spot spot) {
        return node instanceof Node.Scalar
                ? Node.Mapping.empty(node.place()).with(TYPE, node)
                : mapping(node, type, spot);
    }

    private static Node.Mapping mapping(Node node, ValueType type, Spot spot) {
        return switch (node) {
            case Node.Mapping mapping -> mapping;
            case Node.Absent _ -> Node.Mapping.empty(node.place());
            default -> throw Scalars.mismatch(node.brief(), type).at(spot.toString());
        };
    }
}
