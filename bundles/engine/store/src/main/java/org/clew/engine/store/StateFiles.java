package org.clew.engine.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import org.clew.api.BadInputException;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.cbor.CBORMapper;

/** Checkpoints and prepared work: records that may hold genomes and mazes, kept as CBOR so that every float is exact. */
public final class StateFiles {
    private static final CBORMapper PLAIN = CBORMapper.builder()
            .configureForJackson2()
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .changeDefaultVisibility(visible -> visible.withIsGetterVisibility(Visibility.NONE))
            .build();

    private final ObjectMapper mapper;

    private record Envelope(int format, long checksum, byte[] content) {}

    /** Files whose genomes are those of one model. Making one is slow at first use, so keep it. */
    public StateFiles(Model<Genome> model) {
        mapper = PLAIN.rebuild().addModule(new StateModule(model, PLAIN)).build();
    }

    /** A record as bytes, to be nested in another. */
    public byte[] encode(Record state) {
        try {
            return mapper.writeValueAsBytes(state);
        } catch (JacksonException e) {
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
                } catch (JacksonException e) {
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
            Format.check(envelope.path("format").asInt(0), file.toString());
            byte[] content = envelope.path("content").binaryValue();
            if (checksum(content) != envelope.path("checksum").asLong(0)) {
                throw new DamagedFileException(file, null);
            }
            return Optional.of(decode(content));
        } catch (JacksonException e) {
            throw new DamagedFileException(file, e);
        }
    }

    private static long checksum(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return crc.getValue();
    }
}
