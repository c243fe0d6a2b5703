package org.clew.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.engine.binding.Assembly;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.experiment.Recipe;
import org.clew.engine.store.Budget;
import org.clew.engine.store.Manifest;
import org.clew.harness.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ExperimentFileTest {
    private static final String CLEAN = """
        repetitions: 2
        budget: {simulations: 300000}
        training: {generator: dfs, size: 10x10, regenerate: true}
        architecture: {type: recurrent, hidden: [4], activation: tanh}
        """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        seed: 1;repetitons: 3                                  | test.yaml:2: unknown key 'repetitons'. Did you mean 'repetitions'?
        seed: 1;varants: {}                                    | Did you mean 'variants'?
        algorithm:;  type: genetic;  selection: turnament      | test.yaml:3: algorithm.selection: unknown selection 'turnament'. Did you mean 'tournament'?
        algorithm:;  mutation: {probabilty: 1}                 | test.yaml:2: algorithm.mutation: unknown key 'probabilty'. Did you mean 'probability'?
        algorithm:;  mutation:;    probability: 1.5            | test.yaml:3: algorithm.mutation.probability: must be a number from 0 to 1, not '1.5'. The nearest valid value is 1.
        algorithm: {population: 2.5}                           | must be a whole number from 2 to 100000
        architecture: decision-tree;algorithm: {mutation: one-neuron} | test.yaml:2: algorithm.mutation: the mutation 'one-neuron' works on weights genomes
        architecture: decision-tree;algorithm: cma-es          | test.yaml:2: algorithm: the algorithm 'cma-es' works on weights genomes
        architecture: {activation: tan}                        | Did you mean 'tanh'?
        seed: 1;world: grid;Seed: 2                            | test.yaml:3: duplicate key 'Seed', which is also at test.yaml:1
        algorithm: {mutation: {sd: 0,5}}                       | '0,5' has a comma
        algorithm:;  mutation:;    sd: 0,5                     | test.yaml:3: algorithm.mutation.sd: '0,5' has a comma
        sweep: {algorithm.mutation.sd: [0,5, 1,5]}             | seems to have a decimal comma
        budget: {simulations: 300.000}                         | could mean two numbers
        budget: {simulations: 9, evaluations: 9}               | either simulations or evaluations
        training: {size: 100000x100000}                        | is too large
        training: {size: 2x2, count: 500}                      | only 48 different mazes
        training: {files: [no-such-folder]}                    | test.yaml:1: training.files: no-such-folder: no such file
        training: {regenerate: true};budget: {stop-when-solved: yes} | needs fixed training mazes
        tests: {huge: {size: 1000x1000, count: 1000}}          | exceed the limit
        architecture: {hidden: [2000, 2000]}                   | the limit is 1000000
        variants:;  a: {};  b: {algorithm.populaton: 5}        | test.yaml:3: algorithm: unknown key 'populaton'
        variants: {a: {tests.t.count: 5}}                      | 'tests' is the same for all configurations
        sweep: {algorithm.population: [5, 5]}                  | List each value once
        sweep: {algorithm.population: 5}                       | needs a list of values
        repetitions: 1000000;variants: {a: {}, b: {}}          | more than the limit of 1000000 runs
        format: 2                                              | test.yaml has format 2 and comes from a newer Clew
        world: [grid                                           | this is not valid YAML
        a: &a [*a]                                             | aliases nest deeper
        just some words                                        | this is not an experiment
        """)
    void aFaultIsNamedWithItsPlaceAndMend(String lines, String message) {
        assertThatThrownBy(() -> Engine.experiment(lines.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void documentsThatWouldGrowWithoutBoundAreRefused() {
        String values =
                IntStream.range(2, 1002).mapToObj(Integer::toString).collect(Collectors.joining(", ", "[", "]"));
        String aliases = "a0: &a0 [x, x]\n"
                + IntStream.range(1, 40)
                        .mapToObj(i -> "a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i, i - 1))
                        .collect(Collectors.joining());
        for (String yaml : List.of(
                "sweep: {algorithm.population: %s, world.max-steps: %1$s, training.count: %1$s}".formatted(values),
                aliases,
                "[".repeat(100_000),
                "#" + "x\n#".repeat(1 << 20) + "\nseed: 1")) {
            assertThatThrownBy(() -> Engine.experiment(yaml))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageMatching("(?si)test.yaml.*(limit|max).*");
        }
    }

    @Test
    void aFileAsPeopleSaveItMeansTheSame() {
        Manifest clean = manifest(CLEAN);
        assertThat(Stream.of(
                        CLEAN.replace("\n", "\r\n"),
                        "\uFEFF" + CLEAN,
                        "\n\n" + CLEAN.replace("\n", "  \n\n"),
                        CLEAN.toUpperCase(Locale.ROOT),
                        CLEAN.replace("10x10", "10 x 10")
                                .replace("300000", "300_000")
                                .replace("true", "yes"),
                        CLEAN.replace("300000", "3e5").replace("[4]", "4"),
                        "format: 1\n" + CLEAN + "world:\n"))
                .allSatisfy(variant -> assertThat(manifest(variant)).isEqualTo(clean));
    }

    @Test
    void jsonMeansTheSameAsYaml() {
        Manifest clean = manifest(CLEAN);
        byte[] json = clean.settings().toPrettyString().replace("  ", "\t").getBytes(UTF_8);
        Experiment read = new ExperimentReader(Engine.CATALOG, Engine.SHIPPED, _ -> {})
                .read(new ExperimentFile("test", "test.json", json, Path.of("")), List.of());
        assertThat(read.configurations().getFirst().manifest()).isEqualTo(clean);
    }

    @Test
    void variantsAreCrossedWithTheSweep() {
        Experiment experiment = Engine.experiment("""
            algorithm: {mutation: {sd: 2}, replacement: {type: best-niche, radius: 3}}
            variants:
              niching:
              plain: {algorithm.replacement: best-of-all}
              nested: {algorithm: {mutation: {probability: 0.1}}}
            sweep: {algorithm.population: [20, 50]}
            """, "algorithm.population=7", "repetitions=3");
        assertThat(experiment.configurations().stream().map(Configuration::name))
                .containsExactly(
                        "niching population=20",
                        "niching population=50",
                        "plain population=20",
                        "plain population=50",
                        "nested population=20",
                        "nested population=50");
        assertThat(experiment.runs()).isEqualTo(18);
        JsonNode plain =
                experiment.configurations().get(3).manifest().settings().path("algorithm");
        assertThat(plain.path("population").asInt()).isEqualTo(50);
        assertThat(plain.path("replacement")).hasToString("{\"type\":\"best-of-all\"}");
        JsonNode nested =
                experiment.configurations().get(4).manifest().settings().at("/algorithm/mutation");
        assertThat(List.of(
                        nested.path("sd").asDouble(), nested.path("probability").asDouble()))
                .containsExactly(2.0, 0.1);
    }

    @Test
    void aBudgetInOneUnitReplacesOneInTheOther() {
        assertThat(manifest(CLEAN, "budget.evaluations=5").budget())
                .isEqualTo(new Budget(Optional.empty(), Optional.of(5L), false));
    }

    @Test
    void allConfigurationsMeetTheSameTestMazesAndNoneTrainsOnThem() {
        Experiment experiment = Engine.experiment(
                "{training: {count: 50}, tests: {a: {count: 50}, b: {count: 80, max-steps: 9}}, sweep:"
                        + " {training.generator: [kruskal, dfs]}}");
        List<Maze> tested =
                experiment.configurations().getFirst().tests().getFirst().mazes();
        for (Configuration configuration : experiment.configurations()) {
            Recipe recipe = configuration.assemble(new Assembly());
            assertThat(configuration.tests().getLast().mazes())
                    .startsWith(tested.toArray(Maze[]::new))
                    .doesNotHaveDuplicates();
            assertThat(recipe.training().first(recipe.sharedMazeRandom(), recipe.ownMazeRandom(1)))
                    .hasSize(50)
                    .doesNotContainAnyElementsOf(tested);
        }
    }

    @Test
    void everyShippedExperimentIsValidAndDescribed() {
        ExperimentReader reader = new ExperimentReader(Engine.CATALOG, Engine.SHIPPED, _ -> {});
        assertThat(Engine.SHIPPED.all()).isNotEmpty().allSatisfy(file -> {
            Experiment experiment = reader.read(file, List.of());
            assertThat(experiment.name()).isEqualTo(file.name());
            assertThat(file.headline()).isNotEmpty();
        });
    }

    @Test
    void anyDamageGivesAnExperimentOrAMessage() {
        byte[] sound = Engine.SHIPPED
                .find("quickstart")
                .getFirst()
                .text()
                .replace("count: 200", "count: 2")
                .getBytes(UTF_8);
        ExperimentReader reader = new ExperimentReader(Engine.CATALOG, Engine.SHIPPED, _ -> {});
        assertThat(Damage.refusals(
                        sound,
                        2000,
                        content ->
                                reader.read(new ExperimentFile("test", "test.yaml", content, Path.of("")), List.of())))
                .isNotEmpty()
                .allMatch(message -> message.startsWith("test.yaml"));
    }

    private static Manifest manifest(String yaml, String... changes) {
        return Engine.experiment(yaml, changes).configurations().getFirst().manifest();
    }
}
