package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Stored JSON files. Each is a record whose first component is its {@code format}. */
public final class Json {
    static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    private static final ObjectWriter WRITER = MAPPER.writer(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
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
        } catch (IOException e) {
            throw new DamagedFileException(file, e);
        }
    }

    private static int format(byte[] content) throws IOException {
        try (JsonParser parser = MAPPER.createParser(content)) {
            parser.nextToken();
            while (parser.nextFieldName() != null && !parser.currentName().equals("format")) {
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
