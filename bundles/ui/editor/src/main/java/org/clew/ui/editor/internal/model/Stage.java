package org.clew.ui.editor.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Node;

/**
 * A box of the diagram: a place for a plugin, or a group of parameters.
 *
 * @param keys its path from the top of the document
 * @param slot the place for a plugin, if it has one
 * @param parts the stages nested in it, at any depth
 * @param isRemovable whether the experiment can do without it
 */
public record Stage(
        List<String> keys,
        String caption,
        String meaning,
        Optional<Slot> slot,
        List<Field> fields,
        List<Stage> parts,
        boolean isRemovable) {

    /**
     * A place for a plugin.
     *
     * @param plugin empty if what is named is unknown, or if an optional place is empty
     * @param fitting the plugins that may go there
     * @param outerKeys the keys beside the plugin's that stay when it changes
     * @param given what the document has there
     */
    public record Slot(
            Optional<PluginInfo> plugin,
            List<PluginInfo> fitting,
            List<String> outerKeys,
            Node.Mapping given,
            String fault) {

        public String id() {
            return plugin.map(PluginInfo::id)
                    .orElse(given.get(Nodes.TYPE) instanceof Node.Scalar id ? id.text() : "none");
        }

        /** The value with another plugin, which keeps the parameters that it declares alike. */
        public Node with(PluginInfo other) {
            Node.Mapping kept = Nodes.EMPTY.with(Nodes.TYPE, Nodes.text(other.id()));
            List<Parameter> before = plugin.map(old -> old.parameters().keyed()).orElse(List.of());
            Stream<String> alike = other.parameters().keyed().stream()
                    .filter(wanted -> before.stream()
                            .anyMatch(had ->
                                    had.key().equals(wanted.key()) && had.type().equals(wanted.type())))
                    .map(Parameter::key);
            List<String> keys = Stream.concat(outerKeys.stream(), alike).toList();
            for (Node.Entry entry : given.entries()) {
                if (keys.stream().anyMatch(key -> Names.same(entry.key(), key))) {
                    kept = kept.with(entry.key(), entry.value());
                }
            }
            return Nodes.closed(kept);
        }
    }

    public String path() {
        return String.join(".", keys);
    }

    public Stream<Stage> walk() {
        return Stream.concat(Stream.of(this), parts.stream());
    }

    public boolean hasFault() {
        return slot.filter(place -> !place.fault().isEmpty()).isPresent()
                || fields.stream().anyMatch(field -> !field.fault().isEmpty());
    }

    /** The values that the document gives it, in short. */
    public String digest(Predicate<Field> wanted) {
        return fields.stream()
                .filter(wanted)
                .filter(field -> field.isSwept() || !(field.given() instanceof Node.Absent))
                .map(Stage::brief)
                .collect(Collectors.joining(" · "));
    }

    private static String brief(Field field) {
        String key = field.keys().getLast();
        String value = Field.show(field.isSwept() ? field.sweep() : field.given());
        if (value.equals("true")) {
            return key;
        }
        return field.type() == ValueType.Simple.SIZE ? value : key + " " + value;
    }
}
