package org.clew.ui.editor.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Mutation;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Origin;
import org.clew.engine.catalog.PluginInfo;
import org.junit.jupiter.api.Test;

class OutlineTest {
    private interface Tree extends Genome {}

    public record Noise(
            @Param(value = "Spread.", defaultValue = "1", min = 0)
            double sd) {}

    public record Burst(
            @Param(value = "Spread.", defaultValue = "1", min = 0)
            double sd,

            @Param(value = "How many.", defaultValue = "2") int count) {}

    public record Mutating(
            @Param(value = "Chance.", defaultValue = "1", max = 1)
            double probability,

            @Inline Mutation<Genome> operator) {}

    public record Breeding(@Param("Changes offspring.") Mutating mutation) {}

    @About(id = "net", summary = "", isDefault = true)
    private static final class Net implements Plugin<Plugin.None, Architecture<Weights>> {
        @Override
        public Architecture<Weights> create(Plugin.None parameters) {
            throw new AssertionError("An outline creates nothing");
        }
    }

    @About(id = "breed", summary = "", isDefault = true)
    private static final class Breed implements Plugin<Breeding, Algorithm<Genome>> {
        @Override
        public Algorithm<Genome> create(Breeding parameters) {
            throw new AssertionError("An outline creates nothing");
        }
    }

    @About(id = "noise", summary = "", isDefault = true)
    private static final class NoisePlugin implements Plugin<Noise, Mutation<Weights>> {
        @Override
        public Mutation<Weights> create(Noise parameters) {
            throw new AssertionError("An outline creates nothing");
        }
    }

    @About(id = "burst", summary = "")
    private static final class BurstPlugin implements Plugin<Burst, Mutation<Weights>> {
        @Override
        public Mutation<Weights> create(Burst parameters) {
            throw new AssertionError("An outline creates nothing");
        }
    }

    @About(id = "graft", summary = "")
    private static final class Graft implements Plugin<Plugin.None, Mutation<Tree>> {
        @Override
        public Mutation<Tree> create(Plugin.None parameters) {
            throw new AssertionError("An outline creates nothing");
        }
    }

    private static final Catalog CATALOG = new Catalog(
            Stream.<Plugin<?, ?>>of(new Net(), new Breed(), new NoisePlugin(), new BurstPlugin(), new Graft())
                    .map(plugin -> PluginInfo.of(plugin, new Origin("test", "1", true)))
                    .toList(),
            List.of());

    private static Stage mutation(String yaml, String variant) {
        return Outline.of(Nodes.opened(Nodes.parse(yaml)), variant, CATALOG).nearest("algorithm.mutation");
    }

    @Test
    void eachRivalIsACopyOfTheShownVariant() {
        Stage stage = mutation("algorithm: {mutation: {sd: 2}}", "");
        PluginInfo burst = stage.slot().orElseThrow().fitting().getFirst();
        Edits edits = new Edits(Nodes.opened(Nodes.parse("algorithm: {mutation: {sd: 2}}")), "");
        assertThat(Flow.YAML.write(edits.addRival(stage, burst)
                        .addRival(stage, burst)
                        .document()
                        .get("variants")))
                .isEqualTo(
                        "{noise: {}, burst: {algorithm.mutation: {type: burst, sd: 2}}, burst-2: {algorithm.mutation:"
                                + " {type: burst, sd: 2}}}");
    }

    @Test
    void aSetOfFilesShowsNoGenerator() {
        Outline outline = Outline.of("tests: {own: {files: [mazes]}, drawn: {count: 5}}", "", CATALOG)
                .orElseThrow();
        assertThat(outline.nearest("tests").parts())
                .extracting(Stage::path)
                .containsExactly("tests.own", "tests.drawn", "tests.drawn.generator");
    }

    @Test
    void offersOnlyThePluginsThatFitTheGenome() {
        Stage.Slot slot = mutation("{}", "").slot().orElseThrow();
        assertThat(slot.id()).isEqualTo("noise");
        assertThat(slot.fitting()).extracting(PluginInfo::id).containsExactly("burst", "noise");
        assertThat(mutation("algorithm: {mutation: graft}", "")
                        .slot()
                        .orElseThrow()
                        .fault())
                .contains("works on tree genomes");
    }

    @Test
    void findsEveryFaultyFieldAtOnce() {
        assertThat(mutation("{algorithm: {mutation: {probability: 2}}, sweep: {algorithm.mutation.sd: [1, -1]}}", "")
                        .fields())
                .extracting(Field::fault)
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("must be a number up to 1"),
                        fault -> assertThat(fault).contains("'-1'"));
    }

    @Test
    void showsWhatAVariantPutsInForce() {
        String yaml = "variants: {wide: {algorithm.mutation: {type: burst, count: 9}}}";
        assertThat(mutation(yaml, "wide").digest(_ -> true)).isEqualTo("count 9");
        assertThat(mutation(yaml, "").digest(_ -> true)).isEmpty();
    }

    @Test
    void anotherPluginKeepsOnlyTheParametersThatItHasToo() {
        Stage.Slot slot = mutation("algorithm: {mutation: {type: burst, probability: 0.5, sd: 3, count: 9}}", "")
                .slot()
                .orElseThrow();
        assertThat(Flow.YAML.write(slot.with(slot.fitting().getLast())))
                .isEqualTo("{type: noise, probability: 0.5, sd: 3}");
    }
}
