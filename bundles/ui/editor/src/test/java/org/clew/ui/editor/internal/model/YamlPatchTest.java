package org.clew.ui.editor.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.clew.api.BadInputException;
import org.clew.engine.document.Node;
import org.clew.engine.document.Trees;
import org.junit.jupiter.api.Test;

class YamlPatchTest {
    private static final String TEXT = """
        # The question 🧵
        name: demo   # aligned
        budget: {simulations: 9000}

        algorithm:
          type: genetic
          # why so few
          population: 20
          selection: sus # plain
          mutation:
            type: layer # the best so far
            # tuned on other seeds
            sd: 0.5
          hidden:
            - 4 # first
            - 4
        description: |
          Not # a comment
        empty:
        # The end
        """;

    private static Node.Mapping tree(String text) {
        return Nodes.opened(Nodes.parse(text));
    }

    private static String put(String text, String path, String value) {
        return YamlPatch.apply(text, Nodes.put(tree(text), List.of(path.split("\\.")), Nodes.parse(value)), Flow.YAML);
    }

    @Test
    void rewritesOnlyTheValue() {
        assertThat(put(TEXT, "algorithm.population", "50")).isEqualTo(TEXT.replace("population: 20", "population: 50"));
        assertThat(put(TEXT, "name", "'a: b'")).isEqualTo(TEXT.replace("demo", "\"a: b\""));
        assertThat(put(TEXT, "empty", "1")).isEqualTo(TEXT.replace("empty:", "empty: 1"));
    }

    @Test
    void addsAKeyInTheStyleOfItsMap() {
        assertThat(put(TEXT, "budget.stop-when-solved", "true"))
                .isEqualTo(TEXT.replace("9000}", "9000, stop-when-solved: true}"));
        assertThat(put(TEXT, "algorithm.mutation.probability", "1"))
                .isEqualTo(TEXT.replace("sd: 0.5\n", "sd: 0.5\n    probability: 1\n"));
    }

    @Test
    void opensAnIdToGiveItAParameter() {
        assertThat(put(TEXT, "algorithm.selection.size", "3"))
                .isEqualTo(TEXT.replace("sus #", "{type: sus, size: 3} #"));
    }

    @Test
    void movesTheCommentsOfAReplacedBlockAboveIt() {
        assertThat(put(TEXT, "algorithm.mutation", "one-neuron"))
                .contains("  # the best so far\n  # tuned on other seeds\n  mutation: one-neuron\n  hidden:");
    }

    @Test
    void keepsWindowsLineEnds() {
        String changed = put(put(TEXT.replace("\n", "\r\n"), "seed", "2"), "algorithm.selection", "");
        assertThat(changed.replace("\r\n", "")).doesNotContain("\n", "\r").contains("seed: 2", "# plain");
    }

    @Test
    void beginsAFileThatHasOnlyComments() {
        assertThat(put("# idea", "world.type", "grid")).isEqualTo("# idea\nworld: {type: grid}\n");
    }

    @Test
    void keepsJsonJson() {
        String json = "{\"name\": \"demo\", \"world\": {\"max-steps\": 5}}";
        Node.Mapping wanted =
                Nodes.put(tree(json), List.of("architecture"), Nodes.parse("{type: recurrent, hidden: [4]}"));
        assertThat(YamlPatch.apply(json, wanted, Flow.JSON))
                .isEqualTo("{\"name\": \"demo\", \"world\": {\"max-steps\": 5}, \"architecture\": {\"type\":"
                        + " \"recurrent\", \"hidden\": [4]}}");
    }

    @Test
    void refusesAChangeThatAnAnchorWouldSpread() {
        String text = "training: &mazes {size: 5x5}\nselection: *mazes\n";
        assertThatThrownBy(() -> put(text, "selection.size", "9x9"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Source tab");
    }

    @Test
    void randomEditsGiveTheWantedTreeAndLoseNoComment() {
        List<String> paths = List.of(
                "name",
                "budget",
                "budget.simulations",
                "budget.evaluations",
                "algorithm",
                "algorithm.type",
                "algorithm.selection",
                "algorithm.mutation",
                "algorithm.mutation.sd",
                "algorithm.mutation.type",
                "algorithm.hidden",
                "description",
                "empty",
                "empty.a.b",
                "variants.x");
        List<String> values = List.of(
                "", "", "7", "'two words, #3'", "[1, [2]]", "{}", "{type: z, a: {b: 1}}", "'null'", "''", "'🧵'");
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            String text = TEXT;
            for (int step = 0; step < 6; step++) {
                Node.Mapping wanted = Nodes.put(
                        tree(text),
                        List.of(paths.get(random.nextInt(paths.size())).split("\\.")),
                        Nodes.parse(values.get(random.nextInt(values.size()))));
                text = YamlPatch.apply(text, wanted, Flow.YAML);
                assertThat(Trees.toJson(tree(text))).as(text).isEqualTo(Trees.toJson(wanted));
                assertThat(text)
                        .contains(
                                "# The question 🧵",
                                "# aligned",
                                "# why so few",
                                "# plain",
                                "# the best so far",
                                "# tuned on other seeds",
                                "# first",
                                "# The end");
            }
        }
    }
}
