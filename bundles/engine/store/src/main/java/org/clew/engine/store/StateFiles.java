package org.clew.engine.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import org.clew.api.BadInputException;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;

/** Checkpoints and prepared work: records that may hold genomes and mazes, kept as CBOR so that every float is exact. */
public final class StateFiles {
    private static final CBORMapper PLAIN = CBORMapper.builder()
            .addModule(new Jdk8Module())
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    private final ObjectMapper mapper;

    private record Envelope(int format, long checksum, byte[] content) {}

    /** Files whose genomes are those of one model. Making one is slow at first use, so keep it. */
    public StateFiles(Model<Genome> model) {
        mapper = PLAIN.copy().registerModule(new StateModule(model, PLAIN));
    }

    /** A record as bytes, to be nested in another. */
    public byte[] encode(Record state) {
        try {
            return mapper.writeValueAsBytes(state);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(
                    state.getClass().getName() + " cannot be saved: " + e.getOriginalMessage(), e);
        }
    }

    public Saved decode(byte[] state) {
        return new Saved() {
            @Override
            public <T extends Record> T as(Class<T> type) {
                try {
                    return mapper.readValue(state, type);
                } catch (IOException e) {
                    throw new BadInputException(
                            "the saved state does not fit " + type.getName()
                                    + ": delete the run's folder to begin it again",
                            e);
                }
            }
        };
    }

    public void write(Path file, Record state) {
        byte[] content = encode(state);
        Disk.write(
                file,
                Disk.writing(
                        file, () -> PLAIN.writeValueAsBytes(new Envelope(Format.CURRENT, checksum(content), content))));
    }

    /**
     * Reads a file if it exists.
     *
     * @throws DamagedFileException if it is not as it was written
     */
    public Optional<Saved> read(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            JsonNode envelope = PLAIN.readTree(Disk.read(file));
            Format.check(envelope.path("format").asInt(), file.toString());
            byte[] content = envelope.path("content").binaryValue();
            if (content == null
                    || checksum(content) != envelope.path("checksum").asLong()) {
                throw new DamagedFileException(file, null);
            }
            return Optional.of(decode(content));
        } catch (IOException e) {
            throw new DamagedFileException(file, e);
        }
    }

    private static long checksum(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return crc.getValue();
    }
}
