package org.clew.ui.runs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Shell scripts stand in for Clew. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
class JobQueueTest {
    @TempDir
    Path folder;

    private final BlockingQueue<String> endings = new LinkedBlockingQueue<>();
    private final JobQueue queue = new JobQueue(
            job -> List.of("sh", job.file().toString()),
            (job, problem) -> endings.add(
                    job.name() + problem.map(found -> ": " + found.message()).orElse("")));

    @AfterEach
    void stop() {
        queue.shutDown();
    }

    private Job add(String name, String script) {
        Job job = Job.write(name, folder.resolve(name), script.getBytes(UTF_8), ".sh", folder);
        queue.add(job);
        return job;
    }

    private void awaitFile(String name) throws InterruptedException {
        while (!Files.exists(folder.resolve(name))) {
            Thread.sleep(5);
        }
    }

    @Test
    void aFailureIsReportedAndTheNextJobGoesOn() throws InterruptedException {
        add("bad", "echo 'Error: the plugin threw' >&2; exit 2");
        add("good", "true");
        assertThat(List.of(endings.take(), endings.take())).containsExactly("bad: the plugin threw", "good");
    }

    @Test
    void pausingLetsAJobWriteItsCheckpointAndResumingRunsItAgain() throws InterruptedException {
        Job job = add(
                "long",
                "[ -e checkpoint ] && exit 0; trap 'touch checkpoint; exit 143' TERM; touch begun; while :; do sleep"
                        + " 0.02; done");
        add("next", "true");
        awaitFile("begun");
        queue.pause(job::equals);
        assertThat(endings.take()).isEqualTo("next");
        assertThat(queue.jobs()).containsExactly(Map.entry(job, JobQueue.Phase.PAUSED));
        queue.add(job);
        assertThat(endings.take()).isEqualTo("long");
    }

    @Test
    void aJobThatIgnoresTheSignalCanStillBeCancelled() throws InterruptedException {
        Job job = add("hung", "trap '' TERM; touch begun; while :; do sleep 0.05; done");
        add("next", "true");
        awaitFile("begun");
        queue.cancel(job::equals);
        assertThat(endings.take()).isEqualTo("next");
        assertThat(queue.jobs()).isEmpty();
    }
}
