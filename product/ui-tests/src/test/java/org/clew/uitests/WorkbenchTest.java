package org.clew.uitests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that drive the real window. Each has its own screen, settings and working directory. */
@EnabledOnOs(OS.LINUX)
abstract class WorkbenchTest {
    @TempDir
    Path folder;

    Screen screen;

    private final List<Window> windows = new ArrayList<>();

    @BeforeEach
    void openScreen() throws IOException {
        screen = new Screen(screenSize());
    }

    @AfterEach
    void closeAll() throws IOException {
        windows.forEach(Window::close);
        new Installation(folder).unlink();
        screen.close();
    }

    String screenSize() {
        return "1366x768";
    }

    /** Starts {@code clew ARGUMENTS} and waits for its window. */
    Window start(String... arguments) throws IOException {
        windows.add(new Window(screen, Installation.in(folder).command(screen, arguments), folder.resolve(".console")));
        return windows.getLast();
    }

    /** Runs {@code clew ARGUMENTS} to its end, as for results to look at, and returns what it printed. */
    String clew(String... arguments) throws IOException {
        Process process = Installation.in(folder)
                .command(screen, arguments)
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
