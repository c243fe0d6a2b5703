package org.clew.engine.binding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.store.Digest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A value from a document, checked against its declaration and with its defaults filled in. */
public sealed interface Setting {

    /**
     * The value as a document would give it in full.
     *
     * @param naming how each file or folder is to be named
     */
    JsonNode json(Function<Input, String> naming);

    /** The value with files named as they were typed. */
    default JsonNode json() {
        return json(Input::typed);
    }

    /** Equal for settings that mean the same, wherever their files lie. */
    default String digest() {
        return Digest.of(json(Input::meaning).toString().getBytes(UTF_8));
    }

    default List<Setting> children() {
        return List.of();
    }

    /** This setting and all that are nested in it. */
    default Stream<Setting> walk() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Setting::walk));
    }

    /** The files and folders named anywhere in it. */
    default List<Input> inputs() {
        return walk().flatMap(setting -> setting instanceof Loaded loaded ? loaded.sources().stream() : Stream.empty())
                .toList();
    }

    /** A number, flag, word or size. */
    record Value(Object value, JsonNode written) implements Setting {
        @Override
        public JsonNode json(Function<Input, String> naming) {
            return written;
        }
    }

    /** Mazes or genomes from files. */
    record Loaded(List<Input> sources) implements Setting {
        @Override
        public JsonNode json(Function<Input, String> naming) {
            ArrayNode names = JsonNodeFactory.instance.arrayNode();
            sources.stream().map(naming).forEach(names::add);
            return names;
        }
    }

    /** An optional value: none or one. */
    record Maybe(List<Setting> children) implements Setting {
        @Override
        public JsonNode json(Function<Input, String> naming) {
            return children.isEmpty()
                    ? JsonNodeFactory.instance.missingNode()
                    : children.getFirst().json(naming);
        }
    }

    /** A list. */
    record Many(List<Setting> children) implements Setting {
        @Override
        public JsonNode json(Function<Input, String> naming) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(children.stream().map(child -> child.json(naming)).toList());
        }
    }

    /** Values by name. */
    record Named(SequencedMap<String, Setting> byName) implements Setting {
        @Override
        public List<Setting> children() {
            return List.copyOf(byName.values());
        }

        @Override
        public JsonNode json(Function<Input, String> naming) {
            ObjectNode object = JsonNodeFactory.instance.objectNode();
            byName.forEach((name, child) -> object.set(name, child.json(naming)));
            return object;
        }
    }

    /** A record, with a child for each of its parameters. */
    record Group(ValueType.Group type, List<Setting> children, Spot spot) implements Setting {

        /** The child for a key of the record's own. */
        public Setting get(String key) {
            return children.get(
                    type.parameters().stream().map(Parameter::key).toList().indexOf(key));
        }

        @Override
        public ObjectNode json(Function<Input, String> naming) {
            ObjectNode object = JsonNodeFactory.instance.objectNode();
            for (int i = 0; i < children.size(); i++) {
                JsonNode child = children.get(i).json(naming);
                if (type.parameters().get(i).inline()) {
                    ObjectNode own = object;
                    object = child.has("type")
                            ? object.objectNode().set("type", child.get("type")).setAll(own)
                            : own;
                    object.setAll((ObjectNode) child);
                } else if (!child.isMissingNode()) {
                    object.set(type.parameters().get(i).key(), child);
                }
            }
            return object;
        }
    }

    /** A plugin with its parameters. */
    record Use(PluginInfo plugin, Group parameters) implements Setting {
        @Override
        public List<Setting> children() {
            return List.of(parameters);
        }

        @Override
        public JsonNode json(Function<Input, String> naming) {
            return JsonNodeFactory.instance
                    .objectNode()
                    .put("type", plugin.id())
                    .setAll(parameters.json(naming));
        }
    }
}
