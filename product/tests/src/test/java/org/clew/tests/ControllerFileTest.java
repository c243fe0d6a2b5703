package org.clew.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.genome.Genome;
import org.clew.api.world.Controller;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.store.Disk;
import org.clew.harness.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControllerFileTest {
    private static final String CLEAN = new String(Disk.read(GridTest.CASES.resolve("feed-forward-small.json")), UTF_8);

    @TempDir
    Path folder;

    @Test
    void aFileAsPeopleSaveItMeansTheSame() {
        assertThat(Stream.of(
                        "\uFEFF" + CLEAN,
                        "\n" + CLEAN.replace(", ", ",\r\n\t"),
                        CLEAN.toUpperCase(Locale.ROOT),
                        CLEAN.replace("{\"type\": \"grid\"}", "\"grid\"")))
                .allSatisfy(variant -> assertThat(read(variant.getBytes(UTF_8)).genome())
                        .isEqualTo(read(CLEAN.getBytes(UTF_8)).genome()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "weights": [    | "weights": [1,              | there are 56 weights, but this network has 55 (9-4-3)
        "weights": [    | "weights": ["0,5",          | genome.weights[0] cannot be '0,5'
        "weights": [    | "weights": [null,           | genome.weights[0]
        "weights"       | "wieghts"                   | weights
        "format": 1     | "format": 2                 | has format 2 and comes from a newer Clew
        "format": 1     | "format": 1, "Format": 1    | duplicate key
        "world"         | "wrld"                      | Did you mean 'world'?
        "genome"        | "champion"                  | this is not a controller
        """)
    void aFaultIsNamed(String from, String to, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(from, to).getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("controller.json")
                .hasMessageContaining(message);
    }

    @Test
    void anyDamageGivesAControllerOrAMessage() {
        assertThat(Damage.refusals(CLEAN.getBytes(UTF_8), 1500, this::read))
                .isNotEmpty()
                .allMatch(message -> message.contains("controller.json"));
    }

    private Controller<Genome> read(byte[] content) {
        Path file = folder.resolve("controller.json");
        Disk.write(file, content);
        return ControllerFile.read(file).bind(Engine.binder());
    }
}
