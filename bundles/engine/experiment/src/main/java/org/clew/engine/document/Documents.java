package org.clew.engine.document;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Names;
import org.clew.engine.store.Disk;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Parses YAML and JSON. */
public final class Documents {
    public static final int MAX_BYTES = 32 << 20;
    public static final int MAX_YAML_CHARACTERS = 1 << 20;
    public static final int MAX_DEPTH = 200;
    public static final int MAX_ALIASES = 1000;

    /** The most values in a document, with aliases written out. */
    public static final int MAX_VALUES = 2_000_000;

    static final String COMMA_ADVICE = "write numbers with a decimal point and no commas, such as 0.5 or 300_000";

    private Documents() {}

    /** Reads a file that a user named. */
    public static byte[] content(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(
                    file + ": " + (Files.isDirectory(file) ? "this is a folder, not a file" : "no such file")
                            + ". Check the path.");
        }
        if (Disk.reading(file, () -> Files.size(file)) > MAX_BYTES) {
            throw new BadInputException(file + ": the file is larger than the limit of " + (MAX_BYTES >> 20)
                    + " MB. Check that it is the right one.");
        }
        return Disk.read(file);
    }

    /** Parses a file's content: as JSON if its name says so, and otherwise as YAML. */
    public static Node parse(byte[] content, String file) {
        return isJson(file)
                ? JsonDocument.parse(content, file)
                : YamlDocument.parse(
                        new UnicodeReader(new ByteArrayInputStream(content)), line -> new Place(file, line));
    }

    public static boolean isJson(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith(".json");
    }

    /** Parses a snippet of YAML, all of which counts as written in one place. */
    public static Node snippet(String yaml, Place place) {
        return YamlDocument.parse(new StringReader(yaml), _ -> place);
    }

    /** A map, once it is known to have no key twice. */
    static Node.Mapping mapping(List<Node.Entry> entries, Place place) {
        Map<String, Node.Entry> seen = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Node.Entry entry : entries) {
            Node.Entry first = seen.putIfAbsent(entry.key().strip(), entry);
            if (first != null) {
                throw entry.place()
                        .error("duplicate key " + Names.quote(entry.key()) + ", which is also at " + first.place()
                                + ". Keep one of them.");
            }
        }
        return new Node.Mapping(entries, place);
    }

    static void checkSize(int values, Place place) {
        if (values > MAX_VALUES) {
            throw place.error("the document has more than the limit of " + MAX_VALUES
                    + " values, with any aliases written out. Make it smaller.");
        }
    }
}
