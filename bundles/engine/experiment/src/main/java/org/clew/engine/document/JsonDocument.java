package org.clew.engine.document;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON into our tree, keeping the lines. */
final class JsonDocument {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Documents.MAX_DEPTH)
                    .build())
            .build();

    private final JsonParser parser;
    private final String file;
    private Place place;
    private int values;

    private JsonDocument(JsonParser parser, String file) {
        this.parser = parser;
        this.file = file;
        this.place = new Place(file, 1);
    }

    static Node parse(byte[] content, String file) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), content)) {
            JsonDocument document = new JsonDocument(parser, file);
            Node root = parser.nextToken() == null ? new Node.Absent(document.place) : document.value();
            if (parser.nextToken() != null) {
                throw document.here()
                        .error("there is more text after the end of the JSON. Remove it, or check the brackets.");
            }
            return root;
        } catch (JacksonIOException e) {
            throw new Place(file, 0).error("the file is not JSON text. Save it as UTF-8.");
        } catch (JacksonException e) {
            TokenStreamLocation location = e.getLocation();
            String problem = e.getOriginalMessage().replaceAll(" \\((start marker|for \\w+ starting) at .*", "");
            throw new Place(file, location == null ? 0 : location.getLineNr())
                    .error("this is not valid JSON: " + problem + ". Check the quotes and brackets, and "
                            + Documents.COMMA_ADVICE + ".");
        }
    }

    private Node value() {
        Place start = here();
        Documents.checkSize(++values, start);
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                List<Node.Entry> entries = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    String key = parser.currentName();
                    Place keyPlace = here();
                    parser.nextToken();
                    entries.add(new Node.Entry(key, value(), keyPlace));
                }
                yield Documents.mapping(entries, start);
            }
            case START_ARRAY -> {
                List<Node> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value());
                }
                yield new Node.Sequence(items, start);
            }
            case VALUE_NULL -> new Node.Absent(start);
            default -> new Node.Scalar(parser.getString(), start);
        };
    }

    private Place here() {
        int line = parser.currentTokenLocation().getLineNr();
        if (line != place.line()) {
            place = new Place(file, line);
        }
        return place;
    }
}
