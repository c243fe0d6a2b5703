package org.clew.ui.editor.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.clew.engine.document.Node;
import org.junit.jupiter.api.Test;

class EditsTest {
    private static final List<String> POPULATION = List.of("algorithm", "population");

    private static Edits edits(String yaml, String variant) {
        return new Edits(Nodes.opened(Nodes.parse(yaml)), variant);
    }

    @Test
    void aVariantTakesTheChangeAndGivesItUpWhenItMatchesTheRest() {
        Node.Mapping changed =
                edits("{algorithm: {population: 20}, variants: {a: {}}}", "a").set(POPULATION, Nodes.text("50"));
        assertThat(Flow.YAML.write(changed))
                .isEqualTo("{algorithm: {population: 20}, variants: {a: {algorithm.population: 50}}}");
        assertThat(Flow.YAML.write(new Edits(changed, "a").set(POPULATION, Nodes.text("20"))))
                .isEqualTo("{algorithm: {population: 20}, variants: {a: {}}}");
    }

    @Test
    void anotherPluginDropsTheVariantsChangesToTheOldOne() {
        Edits edits = edits("{variants: {a: {algorithm.population: 50, world.max-steps: 9}}}", "a");
        assertThat(Flow.YAML.write(edits.set(List.of("algorithm"), Nodes.text("cma-es"))))
                .isEqualTo("{variants: {a: {world.max-steps: 9, algorithm: cma-es}}}");
    }

    @Test
    void testsAndTheSeedAreSharedWhicheverVariantIsShown() {
        assertThat(Flow.YAML.write(edits("{variants: {a: {}}}", "a").set(List.of("seed"), Nodes.text("2"))))
                .isEqualTo("{variants: {a: {}}, seed: 2}");
    }

    @Test
    void aBudgetInOneUnitReplacesTheOther() {
        assertThat(Flow.YAML.write(
                        edits("{budget: {simulations: 9}}", "").set(List.of("budget", "evaluations"), Nodes.text("5"))))
                .isEqualTo("{budget: {evaluations: 5}}");
    }

    @Test
    void theFirstVariantKeepsTheOriginalToCompareWith() {
        assertThat(Flow.YAML.write(edits("{seed: 1}", "").addVariant("new", "old")))
                .isEqualTo("{seed: 1, variants: {old: {}, new: {}}}");
    }

    @Test
    void theLastSweepTakesItsSectionWithIt() {
        assertThat(Flow.YAML.write(edits("{seed: 1, sweep: {a.b: [1]}}", "").sweep("a.b", Nodes.ABSENT)))
                .isEqualTo("{seed: 1}");
    }

    @Test
    void typingInOneFieldIsUndoneAtOnce() {
        UndoableText text = new UndoableText("");
        text.change("5", "population");
        text.change("50", "population");
        text.change("50 x", "");
        text.undo();
        assertThat(text.text()).isEqualTo("50");
        text.undo();
        assertThat(text.text()).isEmpty();
        text.redo();
        assertThat(text.text()).isEqualTo("50");
    }
}
