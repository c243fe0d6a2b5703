package org.clew.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.clew.engine.store.Disk;

/**
 * The built product as a process on Felix, with no display and none of the user's own settings or plugins.
 *
 * @param folder where it runs, and keeps its settings
 * @param home the installation
 */
public record Product(Path folder, List<String> jvmOptions, Path home) {
    public static final Path HOME = Path.of(requireNonNull(System.getProperty("clew.checkout")), "target", "clew");
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** What a command printed, and its exit status. */
    public record Output(int status, String out, String err) {}

    /** A command that has been started. */
    public record Running(Process process, Path out, Path err) {

        public Output await() {
            Process ended = process.onExit()
                    .completeOnTimeout(process, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join();
            if (ended.isAlive()) {
                ended.destroyForcibly();
                throw new AssertionError("Clew did not end. It said: " + text(err));
            }
            return new Output(ended.exitValue(), text(out), text(err));
        }

        private static String text(Path file) {
            return new String(Disk.read(file), UTF_8);
        }
    }

    public Product(Path folder, String... jvmOptions) {
        this(folder, List.of(jvmOptions), HOME);
    }

    public Output run(String... arguments) {
        return start(arguments).await();
    }

    /** Runs a command that must succeed, and gives its standard output. */
    public String succeed(String... arguments) {
        Output output = run(arguments);
        if (output.status() != 0) {
            throw new AssertionError("clew " + String.join(" ", arguments) + " gave " + output);
        }
        return output.out();
    }

    /** The program and its arguments. */
    public List<String> command(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "@" + home.resolve("lib/jvm.options"), ClassArchive.OPTION));
        command.addAll(jvmOptions);
        command.addAll(List.of("-jar", home.resolve("lib/clew.jar").toString()));
        command.addAll(List.of(arguments));
        return command;
    }

    public Running start(String... arguments) {
        return Disk.writing(folder, () -> {
            Path scratch = Files.createDirectories(folder.resolve(".product"));
            Path out = Files.createTempFile(scratch, "out", ".txt");
            Path err = Files.createTempFile(scratch, "err", ".txt");
            List<String> command = command(arguments);
            command.add(1, "-Djava.io.tmpdir=" + scratch);
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
            builder.environment().putAll(Map.of("XDG_CONFIG_HOME", scratch.toString(), "LC_ALL", "C.UTF-8"));
            return new Running(builder.start(), out, err);
        });
    }
}
