package org.clew.engine.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.store.BaselineResult;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.TestResult;

/**
 * Test mazes with one step limit in one world, and the groups that met them. Only results within one of these are ever
 * set against each other, whatever the experiments call their test sets.
 *
 * @param name unique in its comparison
 */
public record TestSet(String name, int mazes, int maxSteps, List<Entrant> entrants) {

    /**
     * A group's part in a test set.
     *
     * @param test what its experiment calls the set
     */
    public record Entrant(Group group, String test) {

        /** The finished runs that have been scored on the set. */
        public List<Run> runs(RunFilter filter) {
            return group.finished(filter).stream()
                    .filter(run -> run.test(test).isPresent())
                    .toList();
        }

        public List<TestResult> results(RunFilter filter) {
            return runs(filter).stream().flatMap(run -> run.test(test).stream()).toList();
        }

        public Sample sample(RunFilter filter, ToDoubleFunction<TestResult> figure) {
            return Sample.of(results(filter), figure);
        }
    }

    /** How a baseline did. */
    public record Baseline(String label, BaselineResult stored) {}

    private record Key(String mazes, int count, int maxSteps) {}

    static List<TestSet> of(List<Group> groups) {
        Map<Key, List<Entrant>> entrants = new LinkedHashMap<>();
        for (Group group : groups) {
            for (Manifest.TestSet set : group.manifest().tests()) {
                List<Entrant> same = entrants.computeIfAbsent(
                        new Key(set.key(), set.mazes(), set.maxSteps()), _ -> new ArrayList<>());
                if (same.isEmpty() || same.getLast().group().index() != group.index()) {
                    same.add(new Entrant(group, set.name()));
                }
            }
        }
        Set<String> taken = new HashSet<>();
        List<TestSet> sets = new ArrayList<>();
        entrants.forEach((key, same) -> {
            String plain = same.stream().map(Entrant::test).distinct().collect(Collectors.joining(" / "));
            sets.add(new TestSet(Words.unique(plain, taken), key.count(), key.maxSteps(), List.copyOf(same)));
        });
        return sets;
    }

    public String title() {
        return "Test " + description();
    }

    /** Such as "larger (1,000 mazes, 800 steps)". */
    public String description() {
        return name + " (" + Words.count(mazes, "maze") + ", " + Words.count(maxSteps, "step") + ")";
    }

    public List<Group> groups() {
        return entrants.stream().map(Entrant::group).toList();
    }

    /** The part of one of the {@link #groups}. */
    public Entrant entrant(Group group) {
        return entrants.stream()
                .filter(entrant -> entrant.group().index() == group.index())
                .findFirst()
                .orElseThrow();
    }

    /** The baselines' results. A file that cannot be read is told to the listener. */
    public List<Baseline> baselines(Consumer<String> problems) {
        return new Baselines(problems).of(entrants);
    }
}
