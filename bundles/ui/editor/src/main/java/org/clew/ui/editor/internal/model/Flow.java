package org.clew.ui.editor.internal.model;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.clew.engine.document.Node;
import tools.jackson.databind.node.StringNode;

/** Writes values on one line. */
public enum Flow {
    YAML("(?!(null|Null|NULL)$)(-?[\\p{L}\\p{N}_./][\\p{L}\\p{N}_./=+()-]*)( [\\p{L}\\p{N}_./=+()-]+)*"),
    JSON("true|false|-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

    private final Pattern plain;

    Flow(String plain) {
        this.plain = Pattern.compile(plain);
    }

    public String write(Node node) {
        return switch (node) {
            case Node.Absent _ -> "null";
            case Node.Scalar scalar -> plain.matcher(scalar.text()).matches() ? scalar.text() : quote(scalar.text());
            case Node.Sequence sequence -> "[" + items(sequence) + "]";
            case Node.Mapping mapping ->
                mapping.entries().stream().map(this::entry).collect(Collectors.joining(", ", "{", "}"));
        };
    }

    String items(Node.Sequence sequence) {
        return sequence.items().stream().map(this::write).collect(Collectors.joining(", "));
    }

    String key(String key) {
        return this == JSON ? quote(key) : write(Nodes.text(key));
    }

    String entry(Node.Entry entry) {
        return key(entry.key()) + ": " + write(entry.value());
    }

    private static String quote(String text) {
        return new StringNode(text).toString();
    }
}
