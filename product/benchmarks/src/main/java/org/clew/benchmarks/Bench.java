package org.clew.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.clew.benchmarks.jmh.Jmh;
import org.clew.harness.Engine;

/** What the parts measure with: JMH, and commands under GNU time. */
public final class Bench {
    private static final Path HOME = Engine.CHECKOUT.resolve("target/benchmark");

    /** Made anew by benchmark.sh. */
    public static final Path SCRATCH = HOME.resolve("scratch");

    public static final String CLEW = Engine.CHECKOUT.resolve("clew").toString();

    private final boolean smoke;
    private final Jmh jmh;

    Bench(boolean smoke) {
        this.smoke = smoke;
        jmh = new Jmh(smoke, SCRATCH);
    }

    public boolean smoke() {
        return smoke;
    }

    public Jmh jmh() {
        return jmh;
    }

    /** An amount of work, or a hundredth of it in a smoke test. */
    public int amount(int usual) {
        return smoke ? Math.max(1, usual / 100) : usual;
    }

    /** One of the experiment files beside this module's sources. */
    public String experiment(String name) {
        return Engine.CHECKOUT
                .resolve("product/benchmarks/experiments/" + name + ".yaml")
                .toString();
    }

    /** A file or folder that commands only read. It is made once, and kept for the next benchmark. */
    public Path input(String name, Consumer<Path> maker) {
        Path input = HOME.resolve("inputs").resolve(name);
        Path draft = SCRATCH.resolve(name);
        try {
            if (!Files.exists(input)) {
                Files.createDirectories(input.getParent());
                maker.accept(draft);
                Files.move(draft, input);
            }
            return input;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs ./clew, which must succeed. */
    public Usage clew(Object... arguments) {
        return time(Stream.concat(Stream.of(CLEW), Stream.of(arguments)).toArray());
    }

    /** Runs a command that must succeed, in a new folder, with no display and none of the user's settings or plugins. */
    public Usage time(Object... command) {
        try {
            Path notes = Files.createTempDirectory(SCRATCH, "command");
            Path folder = Files.createDirectory(notes.resolve("folder"));
            List<String> timed = new ArrayList<>(List.of("time", "-f", "%e %U %S %M", "-o", notes + "/time"));
            Stream.of(command).map(String::valueOf).forEach(timed::add);
            ProcessBuilder builder = new ProcessBuilder(timed)
                    .directory(folder.toFile())
                    .redirectOutput(notes.resolve("out").toFile())
                    .redirectError(notes.resolve("err").toFile());
            builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
            builder.environment()
                    .put("XDG_CONFIG_HOME", SCRATCH.resolve("settings").toString());
            int status = builder.start().onExit().join().exitValue();
            String out = Files.readString(notes.resolve("out"));
            String err = Files.readString(notes.resolve("err"));
            if (status != 0) {
                throw new IllegalStateException(List.of(command) + " ended with " + status + ":\n" + out + err);
            }
            double[] used = Stream.of(
                            Files.readString(notes.resolve("time")).strip().split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return new Usage(used[0], used[1] + used[2], 1024 * (long) used[3], out, err, folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
