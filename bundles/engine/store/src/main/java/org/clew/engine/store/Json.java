package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** Stored JSON files. Each is a record whose first component is its {@code format}. */
public final class Json {
    static final ObjectMapper MAPPER = JsonMapper.builder()
            // Format 1 rests on these settings, such as the order of keys.
            .configureForJackson2()
            .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .changeDefaultVisibility(visible -> visible.withIsGetterVisibility(Visibility.NONE))
            .build();

    private static final ObjectWriter WRITER = MAPPER.writer()
            .with(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));

    private Json() {}

    public static void write(Path file, Record content) {
        Disk.write(file, Disk.writing(file, () -> (WRITER.writeValueAsString(content) + "\n").getBytes(UTF_8)));
    }

    /** Reads a file if it exists. */
    static <T extends Record> Optional<T> read(Path file, Class<T> type) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        byte[] content = Disk.read(file);
        try {
            Format.check(format(content), file.toString());
            return Optional.of(MAPPER.readValue(content, type));
        } catch (IOException | JacksonException e) {
            throw new DamagedFileException(file, e);
        }
    }

    private static int format(byte[] content) throws IOException {
        try (JsonParser parser = MAPPER.createParser(content)) {
            parser.nextToken();
            while (parser.nextName() != null && !parser.currentName().equals("format")) {
                parser.nextToken();
                parser.skipChildren();
            }
            int format = parser.nextIntValue(0);
            if (format == 0) {
                throw new IOException("no format");
            }
            return format;
        }
    }
}
