package org.clew.engine.document;

import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.clew.engine.catalog.Names;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns SnakeYAML's tree into ours. No object is ever constructed from a tag. */
final class YamlDocument {
    private static final Pattern DIGITS = Pattern.compile("[-+]?\\d+");

    private final IntFunction<Place> places;
    private int values;

    private YamlDocument(IntFunction<Place> places) {
        this.places = places;
    }

    static Node parse(Reader text, IntFunction<Place> places) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Documents.MAX_YAML_CHARACTERS);
        options.setNestingDepthLimit(Documents.MAX_DEPTH);
        options.setMaxAliasesForCollections(Documents.MAX_ALIASES);
        options.setMergeOnCompose(true);
        try {
            var root = new Composer(new ParserImpl(new StreamReader(text), options), new Resolver(), options)
                    .getSingleNode();
            return root == null ? new Node.Absent(places.apply(1)) : new YamlDocument(places).convert(root, 0);
        } catch (MarkedYAMLException e) {
            Mark begun = e.getContextMark();
            String context = e.getContext() == null || begun == null
                    ? ""
                    : " (" + e.getContext() + " from line " + (begun.getLine() + 1) + ")";
            throw places.apply(e.getProblemMark().getLine() + 1)
                    .error("this is not valid YAML: " + e.getProblem() + context
                            + ". Check the indentation, colons, quotes and brackets.");
        } catch (YAMLException e) {
            throw places.apply(0)
                    .error(
                            e.getCause() instanceof CharacterCodingException
                                    ? "the file is not UTF-8 text. Save it as UTF-8."
                                    : "cannot be read: " + e.getMessage());
        }
    }

    private Node convert(org.yaml.snakeyaml.nodes.Node node, int depth) {
        Place place = places.apply(node.getStartMark().getLine() + 1);
        Documents.checkSize(++values, place);
        if (depth > Documents.MAX_DEPTH) {
            throw place.error("aliases nest deeper than the limit of " + Documents.MAX_DEPTH
                    + ". Check that none refers to itself.");
        }
        return switch (node) {
            case ScalarNode scalar ->
                scalar.getTag().equals(Tag.NULL) ? new Node.Absent(place) : new Node.Scalar(scalar.getValue(), place);
            case SequenceNode sequence -> sequence(sequence, place, depth);
            case MappingNode mapping -> mapping(mapping, place, depth);
            default -> throw place.error("this kind of YAML node is not supported. Write the value out.");
        };
    }

    /** In {@code [0,5, 1,5]} some commas have a space and some do not, which is how decimal commas look. */
    private Node sequence(SequenceNode sequence, Place place, int depth) {
        var items = sequence.getValue();
        List<Node> converted = new ArrayList<>();
        int tight = 0;
        for (int i = 0; i < items.size(); i++) {
            converted.add(convert(items.get(i), depth + 1));
            if (i > 0
                    && isDigits(converted.get(i - 1))
                    && isDigits(converted.get(i))
                    && items.get(i).getStartMark().getIndex()
                            == items.get(i - 1).getEndMark().getIndex() + 1) {
                tight++;
            }
        }
        if (tight > 0 && tight < items.size() - 1) {
            throw place.error("this list seems to have a decimal comma: " + Documents.COMMA_ADVICE
                    + ", and put a space after each comma between items");
        }
        return new Node.Sequence(converted, place);
    }

    /** YAML reads <code>{sd: 0,5}</code> as two keys, the second of which is 5. */
    private Node mapping(MappingNode mapping, Place place, int depth) {
        List<Node.Entry> entries = new ArrayList<>();
        for (NodeTuple tuple : mapping.getValue()) {
            Node key = convert(tuple.getKeyNode(), depth + 1);
            Node value = convert(tuple.getValueNode(), depth + 1);
            if (!(key instanceof Node.Scalar name)) {
                throw key.place().error("a key must be a plain name. Put it in quotes.");
            }
            if (isDigits(key)
                    && value instanceof Node.Absent
                    && !entries.isEmpty()
                    && isDigits(entries.getLast().value())) {
                throw key.place()
                        .error(Names.quote(entries.getLast().value().brief() + "," + name.text()) + " has a comma: "
                                + Documents.COMMA_ADVICE);
            }
            entries.add(new Node.Entry(name.text(), value, key.place()));
        }
        return Documents.mapping(entries, place);
    }

    private static boolean isDigits(Node node) {
        return node instanceof Node.Scalar scalar
                && DIGITS.matcher(scalar.text()).matches();
    }
}
