package org.clew.uitests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An X server of the test's own, with a window manager, a mouse and a keyboard. */
final class Screen implements AutoCloseable {
    private final Process server;
    private final Process windowManager;
    private final String display;

    /** @param size such as {@code 1366x768} */
    Screen(String size) throws IOException {
        // With -r keys do not repeat, as one would that a busy machine is slow to release.
        server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        size + "x24",
                        "-dpi",
                        "96",
                        "-nolisten",
                        "tcp",
                        "-noreset",
                        "-r")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
        // Openbox runs its start-up command once it manages the screen.
        windowManager = program(List.of("openbox", "--sm-disable", "--startup", "echo ready"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(windowManager.inputReader().lines().anyMatch("ready"::equals))
                .as("Openbox has started")
                .isTrue();
    }

    /** A program on this screen, cut off from the desktop of whoever runs the tests. */
    ProcessBuilder program(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> name.matches("(GTK|GDK|WAYLAND|DBUS|XDG)_.*"));
        builder.environment().putAll(Map.of("DISPLAY", display, "LC_ALL", "C.UTF-8"));
        return builder;
    }

    /** Returns what xdotool prints, which is nothing if a search finds no window. */
    String xdotool(Object... arguments) {
        return run(Stream.concat(Stream.of("xdotool"), Stream.of(arguments).map(String::valueOf))
                .toList());
    }

    /** Needs ImageMagick, so no test depends on it. */
    void photograph(Path png) {
        run(List.of("import", "-window", "root", png.toString()));
    }

    private String run(List<String> command) {
        try {
            Process process = program(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            process.onExit().join();
            return output.strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        windowManager.destroy();
        server.destroy();
        server.onExit().join();
    }
}
