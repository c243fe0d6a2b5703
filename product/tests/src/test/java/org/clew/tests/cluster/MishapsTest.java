package org.clew.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.clew.engine.store.RunState;
import org.clew.engine.store.StoredRun;
import org.clew.harness.Product;
import org.clew.tests.plugins.Outputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One experiment through everything that can befall it. A worker's brake holds its run until the test has gone on. */
@EnabledOnOs(OS.LINUX)
class MishapsTest {
    private static final String EXPERIMENT = "long.yaml";
    private static final String FIRST = "run 1 of 'default'";

    @TempDir
    Path folder;

    @Test
    void lateKilledAndFrozenWorkersAndAStoppedOrKilledSubmitterChangeNoByte() throws IOException {
        try (Lab lab = new Lab(folder)) {
            Files.writeString(lab.user.folder().resolve(EXPERIMENT), """
                repetitions: 1
                budget: {evaluations: 30000}
                world: {max-steps: 30}
                algorithm: {type: genetic, population: 10, mutation: {type: faulty, fault: dawdles}}
                tests: {unseen: {count: 20}}
                """);
            Product doomed = braked(lab, "doomed");
            Product sleeper = braked(lab, "sleeper");

            Product.Running submitter = lab.submit(EXPERIMENT, "out");
            Outputs.await(submitter, "Waiting for a worker. Start 'clew worker lab.cluster' on 127.0.0.1.");
            Product.Running first = lab.startWorker(doomed);
            Outputs.await(first, "Beginning " + FIRST);
            StoredRun run =
                    StoredRun.at(lab.user.folder().resolve("out/default/1")).orElseThrow();
            Outputs.await(submitter, () -> run.history().rows() > 0 && run.state() == RunState.RUNNING);

            // Ctrl-C brings a checkpoint home.
            submitter.process().destroy();
            assertThat(submitter.await().err()).contains("Stopped. Run the same command again");
            assertThat(run.state()).isEqualTo(RunState.STOPPED);
            submitter = lab.submit(EXPERIMENT, "out");
            Outputs.await(submitter, () -> Files.exists(run.checkpointFile()) && run.state() == RunState.RUNNING);

            submitter.process().destroyForcibly();
            submitter.await();
            Outputs.await(first, "Lost touch with");
            long resumed = count(first, "Resuming " + FIRST);
            submitter = lab.submit(EXPERIMENT, "out");
            Outputs.await(first, () -> count(first, "Resuming " + FIRST) > resumed);

            Product.Running second = lab.startWorker(sleeper);
            Lab.awaitReady(second);
            first.process().destroyForcibly();
            Outputs.await(submitter, "Its runs go on from their checkpoints.");
            Outputs.await(second, "Resuming " + FIRST);
            Outputs.await(second, () -> Lab.leftovers(doomed).stream().noneMatch(MishapsTest::isOfAShift));

            freezeWhileItsRunEnds(second, sleeper, submitter, run);

            Product.Output output = submitter.await();
            assertThat(output.status()).as(output.err()).isZero();
            assertThat(count(second, "Resuming " + FIRST))
                    .as("what it did while frozen is dropped")
                    .isGreaterThan(1);
            lab.assertSameAsLocal(EXPERIMENT, "out");
            second.process().destroy();
            second.await();
            assertThat(Lab.leftovers(sleeper)).isEmpty();
        }
    }

    /** The worker's child goes on, so that it wakes with a finished run which is no longer its own. */
    private static void freezeWhileItsRunEnds(
            Product.Running worker, Product machine, Product.Running submitter, StoredRun run) throws IOException {
        long lost = count(submitter, "Lost worker");
        Lab.signal("STOP", worker);
        Files.delete(machine.folder().resolve("brake"));
        Outputs.await(submitter, () -> count(submitter, "Lost worker") > lost);
        Outputs.await(
                worker,
                () -> Lab.leftovers(machine).stream()
                        .anyMatch(shift -> Files.exists(shift.resolve("results/default/1/summary.json"))));
        assertThat(run.summary()).isEmpty();
        Lab.signal("CONT", worker);
    }

    private static Product braked(Lab lab, String name) throws IOException {
        Product machine = lab.machine(name, Product.HOME);
        Files.createFile(machine.folder().resolve("brake"));
        return machine;
    }

    private static boolean isOfAShift(Path folder) {
        return String.valueOf(folder.getFileName()).startsWith("clew-work-");
    }

    private static long count(Product.Running running, String text) {
        return Outputs.printed(running)
                .lines()
                .filter(line -> line.contains(text))
                .count();
    }
}
