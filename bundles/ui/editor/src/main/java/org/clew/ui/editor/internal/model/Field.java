package org.clew.ui.editor.internal.model;

import java.util.List;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Node;

/**
 * A parameter in a form.
 *
 * @param keys its path from the top of the document
 * @param given absent if it is left to its default
 * @param sweep its list of swept values; absent if it is not swept
 * @param fault what is wrong with it; empty if nothing is
 */
public record Field(List<String> keys, String label, Parameter parameter, Node given, Node sweep, String fault) {

    /** Its type, whether or not it may be left out. */
    public ValueType type() {
        return parameter.type() instanceof ValueType.OptionalOf optional ? optional.element() : parameter.type();
    }

    public String path() {
        return String.join(".", keys);
    }

    public boolean isSwept() {
        return !(sweep instanceof Node.Absent);
    }

    public boolean takesFiles() {
        return type() == ValueType.Simple.MAZE_FILES || type() == ValueType.Simple.CONTROLLER_FILES;
    }

    /** Whether it gives the files that stand in place of generated mazes. */
    boolean namesMazes() {
        return type() == ValueType.Simple.MAZE_FILES
                && keys.getLast().equals("files")
                && !(given instanceof Node.Absent)
                && !given.brief().equals("[]");
    }

    /** What is in force: the value that is given, or else the default. */
    public Node value() {
        return given instanceof Node.Absent ? Nodes.parse(parameter.defaultValue()) : given;
    }

    /** A value as it is typed: text as it is, and a list without its brackets. */
    public static String show(Node value) {
        return switch (value) {
            case Node.Absent _ -> "";
            case Node.Scalar scalar -> scalar.text();
            case Node.Sequence list when !list.items().isEmpty() -> Flow.YAML.items(list);
            default -> Flow.YAML.write(value);
        };
    }

    /** The value for what was typed. What is not YAML stays text, for the check to complain of. */
    public Node read(String typed) {
        String text = typed.strip();
        boolean isList = type() instanceof ValueType.ListOf || takesFiles();
        boolean isNested = type() instanceof ValueType.Group || type() instanceof ValueType.MapOf;
        try {
            if (isSwept() || (isList && !text.isEmpty() && !text.equals("[]"))) {
                return Nodes.parse("[" + text + "]");
            }
            if (isList || isNested) {
                return Nodes.parse(text);
            }
        } catch (BadInputException _) {
            return Nodes.text(text);
        }
        return text.isEmpty() ? Nodes.ABSENT : Nodes.text(text);
    }
}
