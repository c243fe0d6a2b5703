package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.clew.engine.cluster.internal.net.Member;
import org.clew.engine.cluster.internal.net.Network;
import org.clew.engine.cluster.internal.wire.Answer;
import org.clew.engine.cluster.internal.wire.Call;
import org.clew.engine.cluster.internal.wire.Order;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.cluster.internal.wire.Report;
import org.clew.engine.cluster.internal.wire.Wire;

/** A submitter's calls to one worker, for one shift. */
record Line(Network network, Member worker, UUID shift) {
    private static final Duration FIRST_GREETING = Duration.ofMillis(500);
    private static final Duration GREETING = Duration.ofSeconds(16);

    /** Ignite notices a dead or frozen worker far sooner. This is for a frozen shift, and leaves time for large files. */
    private static final Duration POLLING = Duration.ofMinutes(1);

    private static final Duration WORKING = Duration.ofMinutes(10);

    /** The worker is there, but the process of the shift has ended. */
    static final class Crash extends IOException {
        Crash(String how) {
            super(how);
        }
    }

    /** The worker cannot work on this experiment, and trying again would not help. */
    static final class Breakdown extends IOException {
        Breakdown(String why) {
            super(why);
        }
    }

    Line(Network network, Member worker) {
        this(network, worker, UUID.randomUUID());
    }

    /** A call that reaches a worker just as it joins is lost, so this one, which does no harm twice, is repeated. */
    Answer look() throws IOException {
        for (Duration patience = FIRST_GREETING; ; patience = patience.multipliedBy(2)) {
            try {
                return call(new Call.Look(), patience);
            } catch (IOException e) {
                if (patience.compareTo(GREETING) >= 0 || !network.has(worker)) {
                    throw e;
                }
            }
        }
    }

    Answer hire(String experiment) throws IOException {
        look();
        return call(new Call.Hire(shift, experiment), GREETING);
    }

    /** Gives an order while so many runs are under way. */
    Report order(Order order, int runs) throws IOException {
        Answer answer =
                call(new Call.Relay(shift, runs, Wire.encode(order)), order instanceof Order.Poll ? POLLING : WORKING);
        Report report = switch (answer) {
            case Answer.Relayed(byte[] bytes) -> Wire.decode(bytes, Report.class);
            case Answer.Crashed(String how) -> throw new Crash(how);
            default -> throw new IOException("it has dropped the runs");
        };
        if (!report.breakdown().isEmpty()) {
            throw new Breakdown(report.breakdown());
        }
        return report;
    }

    /** Sends files, in as many orders as their size takes. */
    void deliver(Stream<Piece> files, int runs) throws IOException {
        List<Piece> batch = new ArrayList<>();
        long size = 0;
        for (Iterator<Piece> rest = files.iterator(); rest.hasNext(); ) {
            batch.add(rest.next());
            size += batch.getLast().content().length;
            if (size >= Piece.BATCH_BYTES || !rest.hasNext()) {
                order(new Order.Deliver(batch), runs);
                batch = new ArrayList<>();
                size = 0;
            }
        }
    }

    void dismiss() {
        try {
            call(new Call.Dismiss(shift), GREETING);
        } catch (IOException _) {
            // A worker that is still there ends the shift when this process leaves or stays silent.
        }
    }

    private Answer call(Call call, Duration patience) throws IOException {
        return Wire.decode(network.call(worker, Wire.encode(call), patience), Answer.class);
    }
}
