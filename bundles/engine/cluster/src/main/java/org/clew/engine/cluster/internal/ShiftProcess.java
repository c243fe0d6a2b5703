package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.clew.engine.cluster.internal.net.Scratch;
import org.clew.engine.cluster.internal.wire.Answer;
import org.clew.engine.cluster.internal.wire.Wire;
import org.clew.engine.runner.Clusters;

/** A worker's handle on the process of a {@link Shift}. All its files lie in one folder, which goes when it does. */
final class ShiftProcess implements AutoCloseable {
    private final Scratch scratch = Scratch.create();
    private final Process process;

    ShiftProcess(List<String> clew, int threads) throws IOException {
        String folder = scratch.path().toString();
        List<String> command = new ArrayList<>(clew);
        command.addAll(command.indexOf("-jar"), List.of("-Djava.io.tmpdir=" + folder, "-Dclew.user=" + folder));
        command.addAll(List.of(Clusters.SHIFT_COMMAND, folder, Integer.toString(threads)));
        try {
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            scratch.close();
            throw e;
        }
    }

    /** Passes on an order, and waits for the report. */
    synchronized Answer relay(byte[] order) {
        try {
            Wire.writeFrame(process.getOutputStream(), order);
            return new Answer.Relayed(Wire.readFrame(process.getInputStream()));
        } catch (IOException _) {
            process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
            close();
            return new Answer.Crashed("the process for its runs ended with status " + process.exitValue());
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        scratch.close();
    }
}
