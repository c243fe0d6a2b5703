package org.clew.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.clew.engine.store.Disk;
import org.clew.harness.Folders;
import org.clew.harness.Product;
import org.clew.tests.plugins.FaultyJars;
import org.clew.tests.plugins.Outputs;
import org.clew.tests.plugins.faulty.Faulty;

/** A cluster of real processes on loopback. Each has a folder of its own, as on a machine of its own. */
final class Lab implements AutoCloseable {
    static final String FILE = "lab.cluster";

    /** These processes do little work, and start sooner without the optimising compiler. */
    private static final String QUICK = "-XX:TieredStopAtLevel=1";

    final Product user;
    private final Path folder;
    private final List<ProcessHandle> started = new ArrayList<>();

    /** With the faulty mutation in the user's folder {@code jars}. */
    Lab(Path folder) throws IOException {
        this.folder = folder;
        user = new Product(folder.resolve("user"), QUICK);
        user.succeed("new-cluster", FILE);
        FaultyJars.write(user.folder().resolve("jars"), "mine", List.of(Faulty.Mutator.class));
    }

    Path file() {
        return user.folder().resolve(FILE);
    }

    int port() throws IOException {
        return Integer.parseInt(Files.readString(file()).replaceFirst("(?s).*\nport: (\\d+).*", "$1"));
    }

    /** Another machine, with a copy of the cluster file. Its mutation dawdles while it has a file {@code brake}. */
    Product machine(String name, Path home) throws IOException {
        Path own = Files.createDirectories(folder.resolve(name));
        Files.copy(file(), own.resolve(FILE), StandardCopyOption.COPY_ATTRIBUTES);
        return new Product(own, List.of("-Dbrake=" + own.resolve("brake")), home);
    }

    Product.Running startWorker(Product machine) {
        return start(machine, "worker", FILE, "--threads", "1");
    }

    Product.Running submit(String experiment, String out) {
        return start(user, "run", experiment, "--out", out, "--plugins", "jars", "--cluster", FILE);
    }

    /** Runs the experiment without the cluster, and checks that this gives the bytes in the folder. */
    void assertSameAsLocal(String experiment, String out) {
        new Product(user.folder()).succeed("run", experiment, "--out", "local", "--plugins", "jars");
        assertThat(Folders.contents(user.folder().resolve(out)))
                .isEqualTo(Folders.contents(user.folder().resolve("local")));
    }

    static void awaitReady(Product.Running worker) {
        Outputs.await(worker, "is ready");
    }

    static void signal(String name, Product.Running running) throws IOException {
        String command = "kill -" + name + " " + running.process().pid();
        assertThat(new ProcessBuilder("sh", "-c", command)
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
    }

    /** The temporary folders that a machine's processes have. */
    static List<Path> leftovers(Product machine) {
        return Disk.list(machine.folder().resolve(".product")).stream()
                .filter(path -> String.valueOf(path.getFileName()).startsWith("clew-"))
                .toList();
    }

    @Override
    public void close() {
        List<ProcessHandle> all = started.stream()
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        // A child that has lost its parent may linger as a zombie, and is not waited for.
        started.forEach(process -> process.onExit().join());
    }

    private Product.Running start(Product product, String... arguments) {
        Product.Running running = product.start(arguments);
        started.add(running.process().toHandle());
        return running;
    }
}
