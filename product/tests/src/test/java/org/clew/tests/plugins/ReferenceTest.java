package org.clew.tests.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.authoring.ExperimentSchema;
import org.clew.engine.authoring.PluginReference;
import org.clew.engine.experiment.Recipe;
import org.clew.harness.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceTest {
    private static final String SCHEMA_TEXT = ExperimentSchema.json(Engine.CATALOG, Recipe.DECLARATION);
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(SCHEMA_TEXT);

    @Test
    void theManualHasThePresentDeclarations() throws IOException {
        String stale = "A declaration has changed: run scripts/reference.sh.";
        assertThat(Files.readString(Engine.CHECKOUT.resolve("docs/plugin-reference.md")))
                .withFailMessage(stale)
                .isEqualTo(PluginReference.markdown(Engine.CATALOG, Recipe.DECLARATION));
        assertThat(Files.readString(Engine.CHECKOUT.resolve("docs/experiment.schema.json")))
                .withFailMessage(stale)
                .isEqualTo(SCHEMA_TEXT);
    }

    @Test
    void theSchemaTakesEveryShippedExperiment() throws IOException {
        try (Stream<Path> files = Files.walk(Engine.SHIPPED.folder())) {
            assertThat(files.filter(file -> file.toString().endsWith(".yaml")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(SCHEMA.validate(Files.readString(file), InputFormat.YAML))
                            .as(file.toString())
                            .isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        true  | budget: {simulations: 3e5}
        true  | algorithm: {population: 20, mutation: {type: layer, probability: 0.5, sd: 2}}
        true  | training: {generator: {type: mixed, generators: [prim, wilson]}, size: 10 x 10}
        true  | architecture: {hidden: 4}
        false | populaton: 20
        false | algorithm: genetik
        false | algorithm: {type: genetic, mutation: {type: layer, proportion: 0.3}}
        false | algorithm: {type: genetic, crossover: {probability: 1.5}}
        false | tests: {large: {size: large}}
        false | repetitions: 0
        """)
    void theSchemaAgreesWithClew(boolean valid, String yaml) {
        assertThat(SCHEMA.validate(yaml, InputFormat.YAML).isEmpty()).isEqualTo(valid);
        if (valid) {
            assertThat(Engine.experiment(yaml).configurations()).hasSize(1);
        } else {
            assertThatThrownBy(() -> Engine.experiment(yaml)).isInstanceOf(BadInputException.class);
        }
    }
}
