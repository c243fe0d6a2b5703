package org.clew.ui.editor.internal.model;

import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.comments.CommentType;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.CommentToken;

/** Where the values and comments of a YAML text lie. */
record YamlText(String text) {

    @Nullable
    Node root() {
        return new Yaml().compose(new StringReader(text));
    }

    static boolean isFlow(CollectionNode<?> node) {
        return node.getFlowStyle() == DumperOptions.FlowStyle.FLOW;
    }

    String newline() {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    int start(Node node) {
        return offset(node.getStartMark());
    }

    /** Just after the value's last character. SnakeYAML's own mark for a block lies at whatever comes next. */
    int end(Node node) {
        return switch (node) {
            case MappingNode mapping
            when !isFlow(mapping) -> end(mapping.getValue().getLast().getValueNode());
            case SequenceNode sequence
            when !isFlow(sequence) -> end(sequence.getValue().getLast());
            default ->
                text.substring(0, offset(node.getEndMark())).stripTrailing().length();
        };
    }

    int lineStart(int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    int nextLine(int offset) {
        int newline = text.indexOf('\n', offset);
        return newline < 0 ? text.length() : newline + 1;
    }

    int lineEnd(int offset) {
        int next = nextLine(offset);
        return text.startsWith(newline(), next - newline().length()) && next > offset
                ? next - newline().length()
                : next;
    }

    /** The text with a span replaced. Comments from within the span move to lines of their own above it. */
    String replace(int start, int end, String replacement) {
        int line = lineStart(start);
        String indent = " ".repeat((int)
                text.substring(line).chars().takeWhile(letter -> letter == ' ').count());
        StringBuilder saved = new StringBuilder();
        Scanner tokens = new ScannerImpl(new StreamReader(text), new LoaderOptions().setProcessComments(true));
        while (tokens.checkToken()) {
            if (tokens.getToken() instanceof CommentToken comment
                    && comment.getCommentType() != CommentType.BLANK_LINE) {
                int at = offset(comment.getStartMark());
                if (at >= start && at < end) {
                    saved.append(indent).append('#').append(comment.getValue()).append(newline());
                }
            }
        }
        return text.substring(0, line) + saved + text.substring(line, start) + replacement + text.substring(end);
    }

    /** SnakeYAML counts code points. */
    private int offset(Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }
}
