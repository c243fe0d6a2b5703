package org.clew.ui.editor.internal.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.clew.api.BadInputException;
import org.clew.engine.document.Node;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;

/**
 * Makes a text say what a changed tree says by rewriting only the values that differ, so that the rest of the user's
 * layout and all their comments stay.
 */
public final class YamlPatch {
    private static final int MAX_EDITS = 300;

    private final YamlText text;
    private final Flow flow;

    private YamlPatch(YamlText text, Flow flow) {
        this.text = text;
        this.flow = flow;
    }

    /** @throws BadInputException if no local edits give that tree, as when an anchor ties the value to another */
    public static String apply(String original, Node.Mapping wanted, Flow flow) {
        String current = original;
        Set<String> tried = new HashSet<>();
        try {
            while (tried.size() < MAX_EDITS && tried.add(current)) {
                Node.Mapping had = Nodes.opened(Nodes.parse(current));
                if (Nodes.same(had, wanted)) {
                    return current;
                }
                YamlText text = new YamlText(current);
                YamlPatch patch = new YamlPatch(text, flow);
                current = text.root() instanceof MappingNode root
                        ? patch.firstEdit(root, had, wanted)
                        : patch.begin(current, wanted);
            }
        } catch (BadInputException | YAMLException | IndexOutOfBoundsException e) {
            throw new BadInputException(refusal(), e);
        }
        throw new BadInputException(refusal());
    }

    private static String refusal() {
        return "This change cannot be made without rewriting other parts of the file, such as its anchors. Make it in"
                + " the Source tab.";
    }

    private String begin(String comments, Node.Mapping wanted) {
        return comments
                + (comments.isEmpty() || comments.endsWith("\n") ? "" : text.newline())
                + block(wanted.entries().getFirst(), 0)
                + text.newline();
    }

    private String firstEdit(MappingNode written, Node.Mapping had, Node.Mapping wanted) {
        List<Node.Entry> before = had.entries();
        List<Node.Entry> after = wanted.entries();
        for (int i = 0; i < before.size(); i++) {
            NodeTuple tuple = written.getValue().get(i);
            Node.Entry old = before.get(i);
            if (i >= after.size() || !old.key().equals(after.get(i).key())) {
                boolean isRenamed = before.size() == after.size()
                        && Nodes.same(old.value(), after.get(i).value())
                        && had.get(after.get(i).key()) instanceof Node.Absent;
                return isRenamed
                        ? text.replace(
                                text.start(tuple.getKeyNode()),
                                text.end(tuple.getKeyNode()),
                                flow.key(after.get(i).key()))
                        : remove(written, i);
            }
            if (!Nodes.same(old.value(), after.get(i).value())) {
                return change(tuple, old.value(), after.get(i).value());
            }
        }
        return add(written, after.get(before.size()));
    }

    private String change(NodeTuple tuple, Node had, Node wanted) {
        // A map that keeps its first key is edited in place, and so is never left empty.
        if (tuple.getValueNode() instanceof MappingNode written
                && had instanceof Node.Mapping old
                && wanted instanceof Node.Mapping fresh
                && old.entries().stream()
                        .anyMatch(entry -> fresh.entries().stream()
                                .limit(1)
                                .anyMatch(first -> first.key().equals(entry.key())))) {
            return firstEdit(written, old, fresh);
        }
        int end = text.end(tuple.getValueNode());
        boolean isBeside = !(had instanceof Node.Absent)
                && tuple.getValueNode().getStartMark().getLine()
                        == tuple.getKeyNode().getEndMark().getLine();
        return isBeside
                ? text.replace(text.start(tuple.getValueNode()), end, flow.write(wanted))
                : text.replace(text.end(tuple.getKeyNode()), end, ": " + flow.write(wanted));
    }

    private String remove(MappingNode written, int index) {
        List<NodeTuple> tuples = written.getValue();
        int start = text.start(tuples.get(index).getKeyNode());
        int end = text.end(tuples.get(index).getValueNode());
        if (!YamlText.isFlow(written)) {
            return text.replace(text.lineStart(start), text.nextLine(end), "");
        }
        if (index > 0) {
            return text.replace(text.end(tuples.get(index - 1).getValueNode()), end, "");
        }
        return text.replace(start, tuples.size() > 1 ? text.start(tuples.get(1).getKeyNode()) : end, "");
    }

    private String add(MappingNode written, Node.Entry entry) {
        if (written.getValue().isEmpty()) {
            return text.replace(text.start(written) + 1, text.start(written) + 1, flow.entry(entry));
        }
        NodeTuple last = written.getValue().getLast();
        int end = text.end(last.getValueNode());
        if (YamlText.isFlow(written)) {
            return text.replace(end, end, ", " + flow.entry(entry));
        }
        return text.replace(
                text.lineEnd(end),
                text.lineEnd(end),
                text.newline() + block(entry, last.getKeyNode().getStartMark().getColumn()));
    }

    /** A map at the top with nested values, such as the variants, gets a line for each key. */
    private String block(Node.Entry entry, int indent) {
        if (indent == 0
                && entry.value() instanceof Node.Mapping mapping
                && mapping.entries().stream().anyMatch(inner -> !(inner.value() instanceof Node.Scalar))) {
            return flow.key(entry.key()) + ":"
                    + mapping.entries().stream()
                            .map(inner -> text.newline() + block(inner, 2))
                            .collect(Collectors.joining());
        }
        return " ".repeat(indent) + flow.entry(entry);
    }
}
