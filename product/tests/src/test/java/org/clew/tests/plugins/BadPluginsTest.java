package org.clew.tests.plugins;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.clew.engine.store.Disk;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StoredConfiguration;
import org.clew.harness.Product;
import org.clew.tests.plugins.faulty.Faulty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadPluginsTest {
    @TempDir
    Path folder;

    private Path jar(String name, List<Class<?>> components, String... headers) throws IOException {
        return FaultyJars.write(folder.resolve("jars"), name, components, headers);
    }

    @Test
    void eachBadJarIsNamedWithItsMendAndTheRestWorks() throws IOException {
        List<Class<?>> mutator = List.of(Faulty.Mutator.class);
        jar("toolbox", List.of(), "Export-Package", "com.example.handy");
        byte[] sound = Disk.read(jar("sound", List.of(Faulty.NotANumber.class), "Import-Package", "com.example.handy"));
        Disk.write(folder.resolve("jars/sound copy.jar"), sound);
        Disk.write(folder.resolve("jars/cut.jar"), Arrays.copyOf(sound, sound.length - 30));
        jar("plain", mutator);
        jar("empty", List.of());
        jar("needy", mutator, "Import-Package", "com.example.fancy");
        jar("future", mutator, "Import-Package", "org.clew.api;version=\"[7.0,8)\"");
        jar("java", mutator, "Require-Capability", "osgi.ee;filter:=\"(&(osgi.ee=JavaSE)(version=99))\"");
        jar("view", List.of(Faulty.Breach.class), "Import-Package", "org.clew.ui.view");
        jar("stillborn", List.of(Faulty.Stillborn.class));
        jar("nameless", List.of(Faulty.Nameless.class));
        jar("one", mutator);
        jar("two", mutator);

        Product.Output output = new Product(folder).run("plugins", "--plugins", "jars");

        assertThat(output.status()).isZero();
        assertThat(output.out()).contains("not-a-number", "kruskal").doesNotContain("breach", "stillborn");
        assertThat(output.err())
                .containsPattern("cut.jar .*cut short.*copy it again")
                .containsPattern("plain.jar .*no OSGi bundle.*new-plugin")
                .containsPattern("empty.jar .*no plugin.*@Component")
                .containsPattern("needy.jar .*imports com.example.fancy.*beside it")
                .containsPattern("future.jar .*version 7.0.* of Clew's API.*build it again")
                .containsPattern("java.jar .*Java 99")
                .containsPattern("stillborn.jar .*Stillborn .*no table of weights")
                .containsPattern("Nameless in .*nameless.jar: give it @About")
                .containsPattern("mutation 'faulty' is in both .*one.jar and .*two.jar: remove one")
                .hasLineCount(9);
    }

    @Test
    void aMisbehavingPluginIsNamedWhileOtherRunsFinishAndAHungOneCanBeStopped() throws IOException {
        jar("faulty", List.of(Faulty.Mutator.class, Faulty.NotANumber.class));
        Files.writeString(folder.resolve("faults.yaml"), """
            repetitions: 2
            budget: {simulations: 900}
            algorithm: {type: genetic, mutation: faulty}
            variants:
              hangs: {algorithm.mutation.fault: hangs}
              throws: {algorithm.mutation.fault: throws}
              nan: {algorithm.mutation.fault: nan}
              nothing: {algorithm.mutation.fault: "null"}
              unscored: {objective: not-a-number}
              sound: {}
            """);
        Product.Running running = new Product(folder, "-Dclew.patience=1")
                .start("run", "faults.yaml", "--out", "out", "--threads", "1", "--plugins", "jars");
        try {
            Outputs.await(running, () -> Files.exists(folder.resolve("out/sound/2/summary.json")));
        } finally {
            running.process().destroy();
        }

        assertThat(running.await().err())
                .containsPattern("mutation 'faulty' .*faulty.jar. seems to hang.*Faulty.java:\\d+");
        assertThat(failure("hangs")).contains("seems to hang");
        assertThat(failure("throws"))
                .containsPattern("mutation 'faulty' .* threw .*ArrayIndexOutOfBounds.* at Faulty.java:\\d+");
        assertThat(failure("nan")).containsPattern("mutation 'faulty' .* weight that is NaN");
        assertThat(failure("nothing")).containsPattern("what the mutation 'faulty' .* returned");
        assertThat(failure("unscored")).containsPattern("objective 'not-a-number' .* returned NaN");
    }

    @Test
    void aPluginThatThrowsOutsideARunIsNamedWithoutAStackTrace() throws IOException {
        Path jar = jar("breach", List.of(Faulty.Breach.class));
        Product.Output output =
                new Product(folder).run("maze", "generate", "--generator", "breach", "--plugins", jar.toString());
        assertThat(output.status()).isEqualTo(1);
        assertThat(output.err())
                .containsPattern("generator 'breach' .* threw .*border.* at Faulty.java:\\d+")
                .hasLineCount(1);
    }

    @Test
    void aPluginChangesWithALibraryThatItsLibraryImports() throws IOException {
        jar("sound", List.of(Faulty.NotANumber.class), "Import-Package", "com.example.handy");
        jar("toolbox", List.of(), "Export-Package", "com.example.handy", "Import-Package", "com.example.basic");
        Path basics = jar("basics", List.of(), "Export-Package", "com.example.basic");
        String[] describe = {"plugins", "not-a-number", "--plugins", "jars"};
        String before = new Product(folder).succeed(describe);

        Files.move(jar("better", List.of(), "Export-Package", "com.example.basic"), basics, REPLACE_EXISTING);
        assertThat(new Product(folder).succeed(describe)).contains("sound.jar").isNotEqualTo(before);
    }

    private String failure(String configuration) {
        Status status = StoredConfiguration.at(folder.resolve("out/" + configuration))
                .orElseThrow()
                .run(1)
                .status()
                .orElseThrow();
        assertThat(status.state()).isEqualTo(RunState.FAILED);
        return status.message();
    }
}
