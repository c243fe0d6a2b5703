package org.clew.ui.editor.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.document.Place;
import org.clew.engine.document.Trees;

/** Makes and changes document trees. */
public final class Nodes {
    public static final String TYPE = "type";

    static final Place HERE = new Place("", 0);

    public static final Node ABSENT = new Node.Absent(HERE);
    public static final Node.Mapping EMPTY = Node.Mapping.empty(HERE);

    private Nodes() {}

    public static Node text(String text) {
        return new Node.Scalar(text, HERE);
    }

    public static Node list(List<Node> items) {
        return new Node.Sequence(items, HERE);
    }

    /** @throws BadInputException if it is not YAML */
    public static Node parse(String yaml) {
        return Documents.snippet(yaml, HERE);
    }

    /** The node as a map: a plugin's id stands for a map of its type, and anything else for an empty one. */
    public static Node.Mapping opened(Node node) {
        return switch (node) {
            case Node.Mapping mapping -> mapping;
            case Node.Scalar id -> EMPTY.with(TYPE, id);
            default -> EMPTY;
        };
    }

    /** A map of nothing but a type, as that id. */
    static Node closed(Node.Mapping mapping) {
        return mapping.entries().size() == 1 && mapping.get(TYPE) instanceof Node.Scalar id ? id : mapping;
    }

    public static Node get(Node root, List<String> keys) {
        return keys.isEmpty() ? root : get(opened(root).get(keys.getFirst()), keys.subList(1, keys.size()));
    }

    /** The tree with a value at a path. An absent value removes the key. */
    public static Node.Mapping put(Node root, List<String> keys, Node value) {
        Node.Mapping parent = opened(root);
        String key = keys.getFirst();
        if (value instanceof Node.Absent && get(root, keys) instanceof Node.Absent && keys.size() > 1) {
            return parent;
        }
        Node child = keys.size() == 1 ? value : put(parent.get(key), keys.subList(1, keys.size()), value);
        return child instanceof Node.Absent ? parent.without(List.of(key)) : parent.with(key, child);
    }

    /** Whether they say the same in the same order, wherever they were written. */
    static boolean same(Node first, Node second) {
        return Trees.toJson(first).toString().equals(Trees.toJson(second).toString());
    }

    static List<String> append(List<String> keys, String key) {
        return Stream.concat(keys.stream(), Stream.of(key)).toList();
    }
}
