package org.clew.ui.editor.internal.model;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.analysis.Words;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Node;
import org.clew.engine.experiment.Change;
import org.clew.engine.experiment.Experiment;

/**
 * The changes that the diagram and the forms make to a document.
 *
 * @param variant the variant that takes the changes; empty for what all variants start from
 */
public record Edits(Node.Mapping document, String variant) {
    static final String VARIANTS = "variants";
    static final String SWEEP = "sweep";

    /** Whether variants and sweeps may change it. */
    public static boolean canVary(List<String> keys) {
        return !keys.isEmpty() && !Experiment.SHARED_KEYS.contains(keys.getFirst());
    }

    Node.Mapping changes() {
        return Nodes.opened(Nodes.get(document, List.of(VARIANTS, variant)));
    }

    /** The document with the variant's changes made, as far as they can be. */
    Node.Mapping inForce() {
        Node.Mapping changed = document;
        for (Node.Entry entry : changes().entries()) {
            try {
                changed = new Change(entry.key(), entry.value()).applyTo(changed);
            } catch (BadInputException _) {
                return changed;
            }
        }
        return changed;
    }

    /** Sets a value. An absent one leaves it to the default, or in a variant to what all variants have. */
    public Node.Mapping set(List<String> keys, Node value) {
        String path = String.join(".", keys);
        if (!variant.isEmpty() && canVary(keys)) {

            Node.Mapping others = changes()
                    .without(changes().entries().stream()
                            .map(Node.Entry::key)
                            .filter(key -> key.startsWith(path + "."))
                            .toList());
            boolean isInherited = Nodes.same(
                    value,
                    Nodes.get(
                            new Edits(
                                            Nodes.put(
                                                    document,
                                                    List.of(VARIANTS, variant),
                                                    others.without(List.of(path))),
                                            variant)
                                    .inForce(),
                            keys));
            return Nodes.put(
                    document,
                    List.of(VARIANTS, variant),
                    Nodes.put(others, List.of(path), isInherited ? Nodes.ABSENT : value));
        }
        // A change knows that a budget in one unit replaces one in the other.
        return keys.getFirst().equals("budget") && value instanceof Node.Scalar
                ? new Change(path, value).applyTo(document)
                : Nodes.put(document, keys, value);
    }

    /** Sweeps a path over a list of values, or with an absent one no longer. */
    public Node.Mapping sweep(String path, Node values) {
        return withoutEmpty(Nodes.put(document, List.of(SWEEP, path), values), SWEEP);
    }

    /** Begins a sweep with the value in force, or with both values of a flag. */
    public Node.Mapping beginSweep(Field field) {
        List<Node> values = field.type() == ValueType.Simple.FLAG
                ? List.of(Nodes.text("false"), Nodes.text("true"))
                : Stream.of(field.value())
                        .filter(value -> !(value instanceof Node.Absent))
                        .toList();
        return sweep(field.path(), Nodes.list(values));
    }

    /** A name that no variant has: this one, or this one with a number. */
    public String freeName(String wanted) {
        return freeKey(document.get(VARIANTS), wanted);
    }

    /** Adds a copy of this variant. With no variants yet, the experiment as it is first becomes one by the other name. */
    public Node.Mapping addVariant(String name, String nameOfFirst) {
        boolean isFirst = Nodes.opened(document.get(VARIANTS)).entries().isEmpty();
        Node.Mapping begun = isFirst ? Nodes.put(document, List.of(VARIANTS, nameOfFirst), Nodes.EMPTY) : document;
        return Nodes.put(begun, List.of(VARIANTS, name), changes());
    }

    /** Adds a copy of this variant with another plugin in a stage, named after that plugin. */
    public Edits addRival(Stage stage, PluginInfo plugin) {
        Stage.Slot slot = stage.slot().orElseThrow();
        String name = freeName(plugin.id());
        return new Edits(new Edits(addVariant(name, slot.id()), name).set(stage.keys(), slot.with(plugin)), variant);
    }

    public Node.Mapping removeVariant() {
        return withoutEmpty(
                Nodes.put(
                        document,
                        List.of(VARIANTS),
                        Nodes.opened(document.get(VARIANTS)).without(List.of(variant))),
                VARIANTS);
    }

    public Node.Mapping renameVariant(String name) {
        return rename(VARIANTS, variant, name);
    }

    public Node.Mapping renameTest(String old, String name) {
        return rename("tests", old, name);
    }

    public String freeTestName(String wanted) {
        return freeKey(document.get("tests"), wanted);
    }

    private Node.Mapping rename(String section, String old, String name) {
        List<Node.Entry> entries = Nodes.opened(document.get(section)).entries().stream()
                .map(entry -> entry.key().equals(old) ? new Node.Entry(name, entry.value(), entry.place()) : entry)
                .toList();
        return document.with(section, new Node.Mapping(entries, Nodes.HERE));
    }

    private static String freeKey(Node map, String wanted) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Nodes.opened(map).entries().forEach(entry -> taken.add(entry.key().strip()));
        return Words.unique(wanted, taken);
    }

    private static Node.Mapping withoutEmpty(Node.Mapping document, String key) {
        return Nodes.opened(document.get(key)).entries().isEmpty() ? document.without(List.of(key)) : document;
    }
}
