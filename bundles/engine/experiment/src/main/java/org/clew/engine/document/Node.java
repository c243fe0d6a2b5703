package org.clew.engine.document;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.clew.engine.catalog.Names;

/** A value in a YAML or JSON document. Scalars stay text until a declaration says what they mean. */
public sealed interface Node {

    Place place();

    /** The value on one line, for names and messages. */
    String brief();

    /** A value that was left out, or written as null. */
    record Absent(Place place) implements Node {
        @Override
        public String brief() {
            return "null";
        }
    }

    /** A word, a number or a flag. */
    record Scalar(String text, Place place) implements Node {
        @Override
        public String brief() {
            return text;
        }
    }

    /** A list. */
    record Sequence(List<Node> items, Place place) implements Node {
        @Override
        public String brief() {
            return items.stream().map(Node::brief).collect(Collectors.joining(",", "[", "]"));
        }
    }

    /** A key and its value. The place is the key's. */
    record Entry(String key, Node value, Place place) {}

    /** A map, whose keys are found in any letter case. */
    record Mapping(List<Entry> entries, Place place) implements Node {

        public static Mapping empty(Place place) {
            return new Mapping(List.of(), place);
        }

        public Node get(String key) {
            return entries.stream()
                    .filter(entry -> Names.same(entry.key(), key))
                    .map(Entry::value)
                    .findFirst()
                    .orElseGet(() -> new Absent(place));
        }

        public Mapping with(String key, Node value) {
            List<Entry> changed = new ArrayList<>(entries);
            changed.replaceAll(
                    entry -> Names.same(entry.key(), key) ? new Entry(entry.key(), value, value.place()) : entry);
            if (entries.stream().noneMatch(entry -> Names.same(entry.key(), key))) {
                changed.add(new Entry(key, value, value.place()));
            }
            return new Mapping(changed, place);
        }

        public Mapping without(Collection<String> keys) {
            return new Mapping(
                    entries.stream()
                            .filter(entry -> keys.stream().noneMatch(key -> Names.same(entry.key(), key)))
                            .toList(),
                    place);
        }

        @Override
        public String brief() {
            return entries.stream()
                    .map(entry -> entry.key() + ":" + entry.value().brief())
                    .collect(Collectors.joining(",", "{", "}"));
        }
    }
}
