package org.clew.ui.runs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.clew.engine.runner.WorkerState;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.ObjectMapper;

/** Follows a cluster's workers through {@code clew cluster --watch}, so that the window's own process never joins one. */
final class WorkerWatch implements AutoCloseable {
    private static final String ERROR = "Error: ";

    private final Process process;

    /** Hears on the watch's own thread. */
    interface Listener {
        void workers(List<WorkerState> workers);

        void ended(String why);
    }

    WorkerWatch(List<String> clew, Path file, Listener listener) throws IOException {
        List<String> command = new ArrayList<>(clew);
        command.addAll(List.of("cluster", file.toString(), "--watch"));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        Thread.ofPlatform().name("cluster watch").daemon().start(() -> listener.ended(follow(listener)));
    }

    @Override
    public void close() {
        process.destroy();
    }

    /** Gives why it came to an end. */
    private String follow(Listener listener) {
        ObjectMapper json = new ObjectMapper();
        String why = "The process that watched the cluster has ended. Choose the cluster again.";
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("[{") || line.equals("[]")) {
                    listener.workers(json.readValue(line, new TypeReference<List<WorkerState>>() {}));
                } else if (line.startsWith(ERROR)) {
                    why = line.substring(ERROR.length());
                }
            }
        } catch (IOException | JacksonException _) {
            process.destroy();
        }
        return why;
    }
}
