package org.clew.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Results;
import org.clew.engine.store.RunState;
import org.clew.engine.store.StoredRun;
import org.clew.harness.Product;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real product on Felix, in a folder with a space in its name. */
class CommandLineTest {
    private Path folder;
    private Product clew;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectories(temporary.resolve("my mazes"));
        clew = new Product(folder);
    }

    @Test
    void theDemoEvolvesSolversThatCanBeReportedAndEvaluated() {
        Product.Output demo = clew.run("demo");
        assertThat(demo.status()).as(demo.err()).isZero();
        assertThat(demo.out()).contains("fixed", "regenerated", "wall-follower");
        assertThat(demo.err()).doesNotContain("WARNING", "Exception");
        assertThat(folder.resolve("results/quickstart/report.html"))
                .content()
                .contains("<svg", "Do solvers generalise better");

        List<List<String>> report = clew.succeed("report", "results", "--format", "csv")
                .lines()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        assertThat(report.getFirst())
                .contains(
                        "experiment,configuration,repetition,evaluations,simulations,steps,training_mazes,training_solved,test,mazes,solved,mean_closest,faster,same,slower"
                                .split(",", -1));
        long solved = Long.parseLong(report.getLast().get(report.getFirst().indexOf("solved")));
        assertThat(solved).isGreaterThan(40);

        String evaluated = clew.succeed(
                "evaluate", "results/quickstart/regenerated/8/champion.json", "--count", "200", "--format", "csv");
        assertThat(evaluated).startsWith("maze,solved,steps,closest,score");
        assertThat(evaluated.lines().filter(line -> line.contains(",true,")).count())
                .isEqualTo(solved);
    }

    @Test
    void aShippedExperimentCanBeCopiedAndChecked() {
        Disk.write(
                folder.resolve("mine.yaml"),
                clew.succeed("experiments", "thesis/architectures").getBytes(UTF_8));
        assertThat(clew.succeed("check", "mine.yaml", "--set", "repetitions=2")).contains("is valid", "2 runs of");
    }

    @Test
    void aPluginShowsItsParameters() {
        Product.Output output = clew.run("plugins", "best-niche");
        assertThat(output.out()).contains("replacement", "radius", "default 0.5", "Němeček");
        assertThat(output.err()).isEmpty();
    }

    @Test
    void evaluateSaysWhyEachAttemptEnded() {
        Disk.write(folder.resolve("1-near.txt"), "#####\n#S G#\n#####\n".getBytes(UTF_8));
        Disk.write(
                folder.resolve("2-far.txt"),
                ("#".repeat(43) + "\n#S" + " ".repeat(39) + "G#\n" + "#".repeat(43)).getBytes(UTF_8));
        Disk.write(folder.resolve("3-shut.txt"), "#####\n#S#G#\n#####\n".getBytes(UTF_8));
        Disk.write(folder.resolve("spinner.json"), """
            {"world": "grid", "architecture": "decision-tree", "genome": {"outputs": [1, 0, 0]}}
            """.getBytes(UTF_8));
        assertThat(clew.succeed(
                                "evaluate",
                                "wall-follower",
                                "1-near.txt",
                                "2-far.txt",
                                "3-shut.txt",
                                "--max-steps",
                                "10",
                                "--format",
                                "csv")
                        .lines())
                .map(line -> line.replaceAll(".*,", ""))
                .containsExactly("ending", "goal", "step-limit", "no-way");
        assertThat(clew.succeed("evaluate", "spinner.json", "1-near.txt"))
                .contains("stuck", "More steps would not help");
    }

    @Test
    void bashCompletesCommandsOptionsAndNames() throws IOException {
        Disk.write(folder.resolve("clew.bash"), clew.succeed("completion").getBytes(UTF_8));
        Process bash =
                new ProcessBuilder("bash", "-c", """
                    . clew.bash
                    tab() { COMP_WORDS=(clew "$@"); COMP_CWORD=$#; COMP_LINE="clew $*"; _complete_clew; echo "${COMPREPLY[*]}"; }
                    tab new-p; tab run --on; tab run thesis/ni; tab maze generate --generator wil; tab report --format la
                    """).directory(folder.toFile()).start();
        assertThat(bash.inputReader(UTF_8).lines())
                .containsExactly("new-plugin", "--only", "thesis/niching", "wilson", "latex");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        rnu                                           | Did you mean 'run'?
        run quickstart --set algorithm.populaton=5    | Did you mean 'population'?
        run quickstart --threads many                 | --threads
        evaluate wall-follower --size 100000x100000   | is too large
        """)
    void badInputGivesAMessageAndStatusTwo(String command, String message) {
        Product.Output output = clew.run(command.split(" ", -1));
        assertThat(output.status()).isEqualTo(2);
        assertThat(output.out()).isEmpty();
        assertThat(output.err()).contains(message).doesNotContain("\tat ");
        assertThat(folder.resolve("results")).doesNotExist();
    }

    @Test
    void aLiveRunKeepsOthersOutAndStopsAtACheckpoint() {
        String[] command = {"run", "quickstart", "--set", "budget.simulations=1e12", "--threads", "1", "--out", "out"};
        Product.Running running = clew.start(command);
        try {
            Path history = folder.resolve("out/fixed/1/history.csv");
            while (running.process().isAlive() && !Files.exists(history)) {
                LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            }
            StoredRun run = Results.at(folder.resolve("out"))
                    .orElseThrow()
                    .configurations()
                    .getFirst()
                    .run(1);
            assertThat(run.state()).isEqualTo(RunState.RUNNING);
            assertThat(clew.run(command))
                    .matches(second -> second.status() == 2 && second.err().contains("in use by another Clew process"));

            running.process().destroy();

            assertThat(running.await().err()).contains("Run the same command again to resume");
            assertThat(run.state()).isEqualTo(RunState.STOPPED);
            assertThat(run.checkpointFile()).exists();
        } finally {
            running.process().destroyForcibly();
        }
    }
}
