package org.clew.engine.document;

import java.util.LinkedHashMap;
import java.util.Map;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Conversions between our documents and Jackson's trees. */
public final class Trees {
    private static final int LINE = 110;

    private Trees() {}

    /** Scalars stay text, so that Jackson rounds a number once, straight to the type that is wanted. */
    public static JsonNode toJson(Node node) {
        JsonNodeFactory factory = JsonNodeFactory.instance;
        return switch (node) {
            case Node.Absent _ -> factory.nullNode();
            case Node.Scalar scalar -> factory.stringNode(scalar.text());
            case Node.Sequence sequence ->
                factory.arrayNode()
                        .addAll(sequence.items().stream().map(Trees::toJson).toList());
            case Node.Mapping mapping -> {
                ObjectNode object = factory.objectNode();
                mapping.entries().forEach(entry -> object.set(entry.key(), toJson(entry.value())));
                yield object;
            }
        };
    }

    public static String toYaml(JsonNode tree) {
        DumperOptions options = new DumperOptions();
        options.setWidth(LINE);
        return new Yaml(options).dump(plain(tree));
    }

    private static Object plain(JsonNode tree) {
        if (tree.isObject()) {
            Map<String, Object> map = new LinkedHashMap<>();
            tree.forEachEntry((key, value) -> map.put(key, plain(value)));
            return map;
        }
        if (tree.isArray()) {
            return tree.valueStream().map(Trees::plain).toList();
        }
        return tree.isNumber() ? tree.numberValue() : tree.isBoolean() ? tree.booleanValue() : tree.asString();
    }
}
