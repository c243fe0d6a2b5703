package org.clew.tests.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.clew.engine.authoring.PluginKind;
import org.clew.engine.store.Disk;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.clew.harness.Product;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Users' projects, built by Maven and used in the real product. */
class PluginProjectsTest {
    private static final String[] SHORT = {
        "--set", "repetitions=2", "--set", "budget.simulations=1500", "--set", "tests.unseen.count=5"
    };

    @TempDir
    static Path folder;

    private static Projects projects;
    private static String built;

    @BeforeAll
    static void scaffoldAndBuild() throws IOException {
        projects = new Projects(folder.resolve("plugins & prójects"));
        Arrays.stream(PluginKind.values()).forEach(projects::scaffold);
        new Product(folder)
                .succeed(
                        "new-plugin",
                        projects.folder().resolve("decay").toString(),
                        "--kind",
                        "mutation",
                        "--id",
                        "decay");
        built = projects.build(Stream.concat(Stream.of("decay"), kinds()).toList());
    }

    private static Stream<String> kinds() {
        return Arrays.stream(PluginKind.values()).map(PluginKind::id);
    }

    private static String[] plus(String[] more, String... arguments) {
        return Stream.concat(Stream.of(arguments), Stream.of(more)).toArray(String[]::new);
    }

    @Test
    void everyKindPassesItsTestAndWorksInTheProduct(@TempDir Path work) throws IOException {
        assertThat(Pattern.compile("Tests run: [1-9].* in local\\.")
                        .matcher(built)
                        .results())
                .hasSize(PluginKind.values().length + 1);
        String[] plugins = kinds().map(kind -> "--plugins=" + projects.folder().resolve(kind))
                .toArray(String[]::new);
        StringBuilder experiment =
                new StringBuilder(Files.readString(projects.folder().resolve("mutation/experiment.yaml")));
        for (String kind : kinds().filter(kind -> !kind.equals("mutation")).toList()) {
            Path own = projects.folder().resolve(kind + "/experiment.yaml");
            experiment.append(Files.exists(own) ? Files.readAllLines(own).getLast() + "\n" : "");
        }
        Files.writeString(work.resolve("all.yaml"), experiment);
        Product clew = new Product(work);

        Product.Output run = clew.run(plus(plugins, plus(SHORT, "run", "all.yaml", "--out", "out")));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).doesNotContain("Warning");
        assertThat(Folders.contents(work.resolve("out")).keySet())
                .filteredOn(file -> file.endsWith("champion.json"))
                .hasSize(2 * 11);

        clew.succeed(plus(plugins, "maze", "generate", "--format", "my-maze-format", "--out", "maze.txt"));
        assertThat(clew.succeed(
                        plus(plugins, "evaluate", "my-baseline", "maze.txt", "--max-steps", "5000", "--format", "csv")))
                .contains("maze.txt,true");
    }

    @Test
    void theTutorialsPluginIsInstalledRunUpdatedAndRemovedWithNoRestart(@TempDir Path work) throws IOException {
        Path project = projects.folder().resolve("decay");
        Path installed = work.resolve(".product/clew/plugins/decay-mutation.jar");
        String[] compare = plus(SHORT, "run", project.resolve("experiment.yaml").toString(), "--out", "first");
        Product clew = new Product(work);
        Product.Running watcher = clew.start("plugins", "--watch");
        try {
            Outputs.await(watcher, "Watching");
            Disk.write(installed, Disk.read(project.resolve("target/decay-mutation.jar")));
            Outputs.await(watcher, "Added mutation 'decay'");
            assertThat(clew.succeed(compare)).contains("clew-default", "decay");

            followTutorial(project);
            Disk.write(installed, Disk.read(project.resolve("target/decay-mutation.jar")));
            Outputs.await(watcher, "Updated mutation 'decay'");
            Product.Output resumed = clew.run(compare);
            assertThat(resumed.status()).isEqualTo(2);
            assertThat(resumed.err()).contains("the mutation 'decay' has changed");

            Product.Running sweep =
                    clew.start(plus(SHORT, "run", project.resolve("sweep.yaml").toString(), "--out", "second"));
            Outputs.await(sweep, () -> Files.exists(work.resolve("second")));
            Files.delete(installed);
            Outputs.await(watcher, "Removed mutation 'decay'");
            assertThat(sweep.await().status()).isZero();
        } finally {
            watcher.process().destroy();
            watcher.await();
        }
        assertThat(clew.succeed("report", "first", "second", "--format", "csv").lines())
                .hasSize(1 + 2 * 2 + 3 * 2);

        Disk.write(work.resolve("first/plugins/decay.jar"), Disk.read(project.resolve("target/decay-mutation.jar")));
        Disk.write(work.resolve("first/decay/decay.jar"), Disk.read(project.resolve("target/decay-mutation.jar")));
        assertThat(clew.run("run", "first/decay/experiment.yaml").err()).contains("unknown mutation 'decay'");
    }

    private static void followTutorial(Path project) throws IOException {
        Matcher block = Pattern.compile("(?:`(src/[^`]+)`[^`]*)?```(java|yaml)\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Engine.CHECKOUT.resolve("docs/plugins.md")));
        while (block.find()) {
            Files.writeString(
                    project.resolve(block.group(2).equals("java") ? block.group(1) : "sweep.yaml"), block.group(3));
        }
        assertThat(projects.build(List.of("decay"))).containsPattern("Tests run: [1-9].*DecayMutationTest");
    }

    @Test
    void projectsUseTheVersionsThatClewIsBuiltWith() throws IOException {
        String own = Files.readString(Engine.CHECKOUT.resolve("pom.xml"))
                + Files.readString(Engine.CHECKOUT.resolve("target-platform/bom/pom.xml"));
        Matcher third = Pattern.compile(
                        "<artifactId>([^<]+)</artifactId>\\s*(<version>[^<]+</version>)(?!\\s*<scope>system)")
                .matcher(Files.readString(projects.folder().resolve("mutation/pom.xml")));
        assertThat(third.results().skip(1).map(found -> found.group(2)))
                .isNotEmpty()
                .allMatch(own::contains);
    }
}
