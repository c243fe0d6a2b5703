package org.clew.engine.cluster.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "../x", "a/../../x", "/x", "a//x", "a/.", "a/", "a\0b"})
    void aPathCannotLeaveItsFolder(String path) {
        assertThatThrownBy(() -> new Piece(path, 0, new byte[0]).placeIn(Path.of("results")))
                .isInstanceOf(IOException.class);
    }

    @Test
    void anOrdinaryPathStaysAsItIs() throws IOException {
        assertThat(new Piece("_inputs/0a/my maze..txt", 0, new byte[0]).placeIn(Path.of("results")))
                .isEqualTo(Path.of("results", "_inputs", "0a", "my maze..txt"));
    }

    @Test
    void onlyTheExpectedKindOfMessageIsMade() throws IOException {
        Call call = new Call.Hire(new UUID(1, 2), "quickstart");
        byte[] bytes = Wire.encode(call);

        assertThat(Wire.decode(bytes, Call.class)).isEqualTo(call);
        assertThatThrownBy(() -> Wire.decode(bytes, Order.class)).isInstanceOf(IOException.class);
        assertThatThrownBy(() -> Wire.decode(Arrays.copyOf(bytes, 9), Call.class))
                .isInstanceOf(IOException.class);
        assertThatThrownBy(() -> Wire.decode(Wire.encode(Map.of("@type", "java.io.File")), Call.class))
                .isInstanceOf(IOException.class);
    }

    @Test
    void aFrameBeyondTheLimitIsRefusedBeforeItTakesMemory() {
        byte[] header = {0, 0x7f, -1, -1, -1};

        assertThatThrownBy(() -> Wire.readFrame(new ByteArrayInputStream(header)))
                .hasMessageContaining("limit");
    }
}
