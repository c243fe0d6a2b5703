package org.clew.engine.cluster.internal.wire;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.clew.engine.cluster.internal.net.Network;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.dataformat.cbor.CBORMapper;

/** Messages as bytes. They are CBOR, and only the records of this package are made from them. */
public final class Wire {
    private static final ObjectMapper MAPPER = CBORMapper.builder()
            .changeDefaultVisibility(visible -> visible.withIsGetterVisibility(Visibility.NONE))
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .registerSubtypes(Call.class.getPermittedSubclasses())
            .registerSubtypes(Answer.class.getPermittedSubclasses())
            .registerSubtypes(Order.class.getPermittedSubclasses())
            .build();

    /** Begins each frame, since a JVM may print a warning to the same stream. No text holds it. */
    private static final int MARK = 0;

    private Wire() {}

    public static byte[] encode(Object message) throws IOException {
        return checked(MAPPER.writeValueAsBytes(message));
    }

    public static <T> T decode(byte[] bytes, Class<T> type) throws IOException {
        try {
            return MAPPER.readValue(bytes, type);
        } catch (JacksonException e) {
            throw new IOException("it sent a message that makes no sense", e);
        }
    }

    /** Writes a message to the pipe between a worker and its shift. */
    public static void writeFrame(OutputStream pipe, byte[] message) throws IOException {
        pipe.write(ByteBuffer.allocate(1 + Integer.BYTES + message.length)
                .put((byte) MARK)
                .putInt(message.length)
                .put(message)
                .array());
        pipe.flush();
    }

    /** Throws {@link EOFException} once the other process has ended. */
    public static byte[] readFrame(InputStream pipe) throws IOException {
        DataInputStream in = new DataInputStream(pipe);
        for (int stray = in.readUnsignedByte(); stray != MARK; stray = in.readUnsignedByte()) {
            System.err.write(stray);
        }
        byte[] message = new byte[checked(in.readInt())];
        in.readFully(message);
        return message;
    }

    private static byte[] checked(byte[] message) throws IOException {
        checked(message.length);
        return message;
    }

    private static int checked(int length) throws IOException {
        if (length < 0 || length > Network.MAX_BYTES) {
            throw new IOException("a message exceeds the limit of " + (Network.MAX_BYTES >> 20) + " MB");
        }
        return length;
    }
}
