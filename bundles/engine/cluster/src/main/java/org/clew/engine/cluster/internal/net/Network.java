package org.clew.engine.cluster.internal.net;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The processes of a cluster, and calls between them. Thread-safe. */
public interface Network extends AutoCloseable {
    /** The most that a call or an answer may hold. */
    int MAX_BYTES = 256 << 20;

    /** Answers calls, each on a thread of its own. */
    interface Service {
        byte[] answer(Member caller, byte[] call) throws IOException;
    }

    /** This process, as the others name it. */
    String name();

    /** The other processes, by name. */
    List<Member> members();

    /** Throws {@link IOException} if the member leaves or does not answer in time. The call may have reached it. */
    byte[] call(Member member, byte[] call, Duration patience) throws IOException;

    default boolean has(Member member) {
        return members().contains(member);
    }

    @Override
    void close();
}
