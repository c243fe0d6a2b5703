package org.clew.engine.authoring;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A JSON Schema (draft 7, which editors know best) of experiment files. It knows names, types and ranges, in their usual
 * spelling; whether plugins go together is for {@code clew check} to say.
 */
public final class ExperimentSchema {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** YAML 1.2 takes 300_000 for text. */
    private static final String NUMBER = "^[-+]?[0-9.][0-9_.]*([eE][-+]?[0-9]+)?$";

    private final Catalog catalog;
    private final ObjectNode definitions = JSON.objectNode();

    private ExperimentSchema(Catalog catalog) {
        this.catalog = catalog;
    }

    /** The schema of files with these keys and these plugins. */
    public static String json(Catalog catalog, ValueType.Group experiment) {
        ExperimentSchema builder = new ExperimentSchema(catalog);
        ObjectNode keys = JSON.objectNode();
        keys.set(
                "format",
                typed("integer")
                        .put("description", "The version of the file format.")
                        .put("minimum", 1));
        keys.set("name", text().put("description", "What results and reports call the experiment."));
        keys.set("description", text().put("description", "What it is about."));
        keys.setAll(builder.keys(experiment));
        keys.set(
                "variants",
                byName(typed("object", "null")).put("description", "Named changes, each a map from paths to values."));
        keys.set("sweep", byName(typed("array")).put("description", "Paths, each with the values to try."));
        ObjectNode schema = JSON.objectNode()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Clew experiment");
        schema.setAll(closed(keys));
        return schema.set("definitions", builder.definitions).toPrettyString().replace("\r\n", "\n") + "\n";
    }

    private ObjectNode schema(ValueType type) {
        return switch (type) {
            case ValueType.Whole whole -> number("integer", (double) whole.min(), (double) whole.max());
            case ValueType.Decimal decimal -> number("number", decimal.min(), decimal.max());
            case ValueType.Simple.FLAG -> typed("boolean");
            case ValueType.Simple.TEXT -> text();
            case ValueType.Simple.SIZE -> typed("string").put("pattern", "^ *[0-9]+ *[xX×] *[0-9]+ *$");
            case ValueType.Simple _ -> oneOrMore(text());
            case ValueType.Choice choice -> oneOf(choice.constants().keySet());
            case ValueType.OptionalOf optional -> anyOf(List.of(schema(optional.element()), typed("null")));
            case ValueType.ListOf list -> oneOrMore(schema(list.element()));
            case ValueType.MapOf map -> byName(schema(map.element()));
            case ValueType.Slot slot -> defined(slot.kind(), () -> plugin(slot, JSON.objectNode()));
            case ValueType.Group group ->
                defined(
                        group.type().getName().replace('$', '.'),
                        () -> group.inlineSlot()
                                .map(slot -> plugin(slot, keys(group)))
                                .orElseGet(() -> closed(keys(group)).set("type", names(List.of("object", "null")))));
        };
    }

    /** The name is taken before the definition is made, since a plugin may hold others of its own kind. */
    private ObjectNode defined(String name, Supplier<ObjectNode> definition) {
        if (!definitions.has(name)) {
            definitions.putObject(name).setAll(definition.get());
        }
        // Draft 7 ignores whatever stands beside a reference, such as a description.
        return JSON.objectNode()
                .set("allOf", JSON.arrayNode().add(JSON.objectNode().put("$ref", "#/definitions/" + name)));
    }

    private ObjectNode plugin(ValueType.Slot slot, ObjectNode outerKeys) {
        List<PluginInfo> plugins = catalog.ofKind(slot.kind());
        List<ObjectNode> forms = new ArrayList<>();
        plugins.forEach(plugin -> forms.add(id(plugin)));
        for (PluginInfo plugin : plugins) {
            ObjectNode keys = JSON.objectNode().set("type", id(plugin));
            forms.add(closed(keys.setAll(outerKeys).setAll(keys(plugin.parameters()))));
        }
        forms.add(typed("null"));
        return anyOf(forms);
    }

    private ObjectNode keys(ValueType.Group group) {
        ObjectNode keys = JSON.objectNode();
        for (Parameter parameter : group.keyed()) {
            String usual = parameter.defaultValue().isEmpty() ? "" : " Default: " + parameter.defaultValue();
            keys.set(parameter.key(), schema(parameter.type()).put("description", parameter.meaning() + usual));
        }
        return keys;
    }

    private static ObjectNode id(PluginInfo plugin) {
        return JSON.objectNode()
                .put("const", plugin.id())
                .put("description", plugin.about().summary());
    }

    private static ObjectNode number(String type, double min, double max) {
        ObjectNode schema = typed(type, "string").put("pattern", NUMBER);
        if (min > Long.MIN_VALUE) {
            schema.put("minimum", plain(min));
        }
        return max < Long.MAX_VALUE ? schema.put("maximum", plain(max)) : schema;
    }

    private static BigDecimal plain(double bound) {
        return new BigDecimal(BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString());
    }

    private static ObjectNode text() {
        return typed("string", "number");
    }

    private static ObjectNode typed(String... types) {
        return JSON.objectNode().set("type", types.length == 1 ? JSON.stringNode(types[0]) : names(List.of(types)));
    }

    private static ObjectNode closed(ObjectNode keys) {
        return typed("object").put("additionalProperties", false).set("properties", keys);
    }

    private static ObjectNode byName(ObjectNode element) {
        return typed("object", "null").set("additionalProperties", element);
    }

    private static ObjectNode oneOrMore(ObjectNode element) {
        return anyOf(List.of(typed("array").set("items", element), element));
    }

    private static ObjectNode oneOf(Collection<String> choices) {
        return JSON.objectNode().set("enum", names(choices));
    }

    private static ObjectNode anyOf(List<ObjectNode> forms) {
        return JSON.objectNode().set("anyOf", JSON.arrayNode().addAll(forms));
    }

    private static ArrayNode names(Collection<String> names) {
        ArrayNode array = JSON.arrayNode();
        names.forEach(array::add);
        return array;
    }
}
