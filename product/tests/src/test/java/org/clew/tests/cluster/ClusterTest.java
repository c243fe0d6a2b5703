package org.clew.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.clew.engine.store.Disk;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.clew.harness.Product;
import org.clew.tests.Methods;
import org.clew.tests.plugins.FaultyJars;
import org.clew.tests.plugins.Outputs;
import org.clew.tests.plugins.faulty.Faulty;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Two sound workers, and who may join them. */
@EnabledOnOs(OS.LINUX)
class ClusterTest {
    @TempDir
    static Path folder;

    private static Lab lab;
    private static List<Product.Running> workers;

    @BeforeAll
    static void startWorkers() throws IOException {
        lab = new Lab(folder);
        Product first = lab.machine("first", Product.HOME);
        // A worker's own plugins must not get in the way of the submitter's.
        FaultyJars.write(first.folder().resolve(".product/clew/plugins"), "stale", List.of(Faulty.Mutator.class));
        workers = List.of(lab.startWorker(first), lab.startWorker(lab.machine("second", Product.HOME)));
        workers.forEach(Lab::awaitReady);
    }

    @AfterAll
    static void stopWorkers() {
        lab.close();
    }

    @Test
    void everyMethodMazeFilesAndAUsersPluginGiveTheBytesOfALocalRun() throws IOException {
        Path user = lab.user.folder();
        Folders.copy(Engine.CHECKOUT.resolve("product/tests/src/test/resources/cases/robot"), user.resolve("mazes"));
        Files.writeString(
                user.resolve("all.yaml"), Methods.ALL.replace("tests: {", "tests: {files: {files: [mazes]}, ") + """
                      my own: {algorithm.population: 30, algorithm.mutation: {type: faulty, fault: dawdles}, training: {files: [mazes/maze-01.txt]}}
                    """);

        Product.Output output = lab.submit("all.yaml", "all").await();

        assertThat(output.status()).as(output.err()).isZero();
        assertThat(output.out()).contains("my own");
        assertThat(Folders.contents(user.resolve("all")).keySet())
                .anyMatch(file -> file.startsWith("_prepared/"))
                .anyMatch(file -> file.startsWith("_inputs/"))
                .anyMatch(file -> file.contains("/baseline-"));
        lab.assertSameAsLocal("all.yaml", "all");
    }

    @Test
    void aRunThatFailsOrCrashesItsProcessIsReportedAndASecondSubmitterGetsItsTurn() throws IOException {
        Files.writeString(lab.user.folder().resolve("faults.yaml"), """
            repetitions: 1
            budget: {simulations: 900}
            tests: {unseen: {count: 5, baselines: [random-walk]}}
            algorithm: {type: genetic, mutation: faulty}
            variants:
              throws: {algorithm.mutation.fault: throws}
              exits: {algorithm.mutation.fault: exits}
              sound: {}
            """);
        Files.writeString(lab.user.folder().resolve("small.yaml"), "{repetitions: 2, budget: {simulations: 900}}");

        Product.Running faults = lab.submit("faults.yaml", "faults");
        Outputs.await(faults, "joins in");
        Product.Output second = lab.submit("small.yaml", "small").await();
        Product.Output first = faults.await();

        assertThat(second.status()).as(second.err()).isZero();
        assertThat(first.status()).isEqualTo(1);
        assertThat(first.err())
                .containsPattern("Error in run 1 of 'throws': .*mutation 'faulty' .* threw .*Faulty.java")
                .containsPattern("Error in run 1 of 'exits': a worker failed 3 times .*status 3");
        assertThat(Disk.list(lab.user.folder().resolve("faults/sound")))
                .anyMatch(file -> file.toString().contains("baseline-unseen~random-walk"));
        assertThat(workers).allMatch(worker -> worker.process().isAlive());
    }

    @Test
    void aWorkerOfAnotherVersionIsTurnedAwayWithTheReason() throws IOException {
        Product.Running other = lab.startWorker(lab.machine("other", otherVersion()));
        Lab.awaitReady(other);
        Files.writeString(lab.user.folder().resolve("few.yaml"), "{repetitions: 4, budget: {simulations: 900}}");

        Product.Output output = lab.submit("few.yaml", "few").await();

        assertThat(output.status()).as(output.err()).isZero();
        assertThat(output.err()).containsPattern("is turned away: the worker has Clew \\S+.other .* Install the same");
        Outputs.await(other, "Turned away by");
        assertThat(Outputs.printed(other)).doesNotContain("Working on");
        other.process().destroy();
        other.await();
    }

    @Test
    void aNodeWithAnotherClustersKeysIsRefused() throws IOException, GeneralSecurityException {
        Product stranger = new Product(folder.resolve("stranger"));
        stranger.succeed("new-cluster", Lab.FILE, "--port", Integer.toString(lab.port()));

        Product.Output output = lab.startWorker(stranger).await();

        assertThat(output.status()).isEqualTo(2);
        assertThat(output.err()).containsPattern("refused by 127.0.0.1:\\d+, which has another cluster's keys");

        // The workers do the refusing, even of a client that trusts them.
        KeyStore ours = keys(lab.file());
        for (int port : List.of(lab.port(), lab.port() + 16)) {
            assertThat(isLetIn(port, ours, ours)).as("own keys at " + port).isTrue();
            assertThat(isLetIn(port, keys(stranger.folder().resolve(Lab.FILE)), ours))
                    .as("other keys at " + port)
                    .isFalse();
            assertThat(isLetIn(port, null, ours)).as("no keys at " + port).isFalse();
        }
    }

    @Test
    void aWorkerListensOnTwoPortsOfTheFileAndHasNoSocketBeyondLoopback() throws IOException {
        for (Product.Running worker : workers) {
            List<Sockets.Open> open = Sockets.of(worker.process().pid());

            assertThat(open).allMatch(socket -> socket.protocol().startsWith("tcp") && socket.isOnLoopback());
            int first = lab.port();
            assertThat(open.stream().filter(Sockets.Open::listens))
                    .hasSize(2)
                    .allMatch(socket -> socket.port() >= first && socket.port() < first + 32);
        }
    }

    private static KeyStore keys(Path file) throws IOException, GeneralSecurityException {
        byte[] store = Base64.getMimeDecoder().decode(Files.readString(file).split("keys: \\|", 2)[1]);
        KeyStore keys = KeyStore.getInstance("PKCS12");
        keys.load(new ByteArrayInputStream(store), "clew-cluster".toCharArray());
        return keys;
    }

    /** In TLS 1.2 the server has judged the client by the end of the handshake. */
    private static boolean isLetIn(int port, KeyStore shown, KeyStore trusted)
            throws IOException, GeneralSecurityException {
        KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
        keys.init(shown, "clew-cluster".toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLSv1.2");
        tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
        try (SSLSocket socket = (SSLSocket) tls.getSocketFactory().createSocket("127.0.0.1", port)) {
            try {
                socket.startHandshake();
                return true;
            } catch (IOException _) {
                return false;
            }
        }
    }

    /** The built bundles under a launcher that gives another version. */
    private static Path otherVersion() throws IOException {
        Path home = folder.resolve("installation");
        for (String part : List.of("lib", "bundles", "features")) {
            for (Path file : Disk.list(Product.HOME.resolve(part))) {
                if (Files.isRegularFile(file) && !file.toString().endsWith(".jsa")) {
                    Disk.write(home.resolve(part).resolve(file.getFileName()), Disk.read(file));
                }
            }
        }
        try (FileSystem jar = FileSystems.newFileSystem(home.resolve("lib/clew.jar"))) {
            Path manifest = jar.getPath("META-INF/MANIFEST.MF");
            String changed = Files.readString(manifest).replaceFirst("Implementation-Version: \\S+", "$0.other");
            Files.writeString(manifest, changed);
        }
        return home;
    }
}
