package org.clew.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.clew.engine.analysis.Fixture.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.clew.api.BadInputException;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StoredConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    @TempDir
    Path folder;

    private static List<String> labels(Comparison comparison) {
        return comparison.groups().stream().map(Group::label).toList();
    }

    @Test
    void aRunCountsOnceHoweverOftenItIsNamed() {
        StoredConfiguration plain = new Fixture(folder.resolve("a"), "plain").solving(1, 2, 3);
        Comparison comparison = compare(
                folder.resolve("a"),
                folder,
                folder.resolve("a/../a"),
                plain.path(),
                plain.run(2).path());
        assertThat(labels(comparison)).containsExactly("plain");
        assertThat(comparison.runs()).extracting(Run::repetition).containsExactly(1, 2, 3);
    }

    @Test
    void runsCanBePickedOneByOne() {
        StoredConfiguration first = new Fixture(folder, "first").solving(1, 2, 3);
        new Fixture(folder, "second").solving(4);
        Comparison comparison = compare(first.run(3).path(), first.run(1).path());
        assertThat(labels(comparison)).containsExactly("first");
        assertThat(comparison.runs()).extracting(Run::repetition).containsExactly(1, 3);
    }

    @Test
    void labelsSayJustEnoughOfTheirOrigin() {
        new Fixture(folder.resolve("old/x"), "plain").solving(1);
        new Fixture(folder.resolve("new/x"), "plain").solving(2);
        new Fixture(folder.resolve("y"), "plain").experiment("other").solving(3);
        assertThat(labels(compare(folder.resolve("old/x"), folder.resolve("y"))))
                .containsExactly("trial: plain", "other: plain");
        assertThat(labels(compare(folder.resolve("old"), folder.resolve("new"))))
                .containsExactly(Path.of("old", "x") + ": plain", Path.of("new", "x") + ": plain");
        assertThat(Comparison.ofEach(List.of(folder)))
                .hasSize(3)
                .allSatisfy(each -> assertThat(labels(each)).containsExactly("plain"));
    }

    @Test
    void everyRunKeepsItsState() throws IOException {
        StoredConfiguration stored = new Fixture(folder, "plain").repetitions(6).solving(10, 20);
        Files.writeString(stored.run(2).summaryFile(), "{\"format\": 1, \"bud");
        stored.run(3).write(Status.now(RunState.FAILED, 0.5, 1, "the plugin broke"));
        stored.run(4).write(Status.now(RunState.RUNNING, 0.5, 1, ""));
        stored.run(5).write(Status.now(RunState.STOPPED, 0.5, 1, ""));
        Comparison comparison = compare(folder);
        assertThat(comparison.runs())
                .extracting(run -> run.state().word())
                .containsExactly("finished", "damaged", "failed", "running", "stopped", "waiting");
        assertThat(comparison.runs().get(2).message()).isEqualTo("the plugin broke");
        assertThat(comparison.overview()).startsWith("1 configuration, 1 of 6 runs finished");
    }

    @Test
    void aRunThatWasGivenMoreBudgetIsNotFinished() {
        new Fixture(folder, "plain").solving(10);
        new Fixture(folder, "plain").budget(6000).write();
        assertThat(compare(folder).groups().getFirst().finished(RunFilter.ALL)).isEmpty();
    }

    @Test
    void aDamagedConfigurationIsNamedAndTheRestIsRead() throws IOException {
        Files.writeString(new Fixture(folder, "broken").solving(1).path().resolve("configuration.json"), "");
        new Fixture(folder, "sound").solving(2);
        Comparison comparison = compare(folder);
        assertThat(labels(comparison)).containsExactly("sound");
        assertThat(comparison.problems()).singleElement().asString().contains("broken", "damaged");
    }

    @Test
    void aRunFromANewerClewIsRefusedByName() throws IOException {
        Path summary = new Fixture(folder, "plain").solving(1, 2, 3, 4).run(4).summaryFile();
        Files.writeString(summary, "{\"format\": 99}");
        assertThatThrownBy(() -> compare(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("summary.json");
    }

    @Test
    void testSetsAreJoinedByTheirKeyAndNeverByTheirName() {
        new Fixture(folder, "a")
                .tests(new Manifest.TestSet("larger", "one", 100, 200))
                .solving(1);
        new Fixture(folder, "b")
                .tests(new Manifest.TestSet("larger", "two", 100, 200))
                .solving(1);
        new Fixture(folder, "c")
                .tests(new Manifest.TestSet("big", "one", 100, 200))
                .solving(1);
        new Fixture(folder, "d")
                .tests(new Manifest.TestSet("larger", "three", 100, 200))
                .solving(1);
        List<TestSet> sets = compare(folder).testSets();
        assertThat(sets).extracting(TestSet::name).containsExactly("larger / big", "larger", "larger-2");
        assertThat(sets)
                .extracting(set -> set.groups().stream().map(Group::label).toList())
                .containsExactly(List.of("a", "c"), List.of("b"), List.of("d"));
    }
}
