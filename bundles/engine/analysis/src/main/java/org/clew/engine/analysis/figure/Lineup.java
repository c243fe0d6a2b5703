package org.clew.engine.analysis.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.Average;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.analysis.Words;
import org.clew.engine.store.Summary;
import org.clew.engine.store.TestResult;

/** The groups that a chart has room for, and the sentences of its note. */
final class Lineup {
    /** As many curves as colours and dashes tell apart. */
    private static final int CURVES = 12;

    /** Of more groups than that, only as many curves as colours alone tell apart. */
    private static final int BEST_CURVES = 6;

    private static final int BOXES = 30;

    private final List<Group> groups;
    private final boolean ownColours;
    private final List<String> caveats = new ArrayList<>();

    static Lineup curves(Comparison comparison, List<Group> groups) {
        return new Lineup(comparison, groups, groups.size() > CURVES ? BEST_CURVES : CURVES);
    }

    static Lineup boxes(Comparison comparison, List<Group> groups) {
        return new Lineup(comparison, groups, BOXES);
    }

    /** Takes all the groups, or the best if there are too many. */
    Lineup(Comparison comparison, List<Group> candidates, int room) {
        ownColours = candidates.stream().allMatch(group -> group.index() < CURVES);
        if (candidates.size() <= room) {
            groups = candidates;
            return;
        }
        Optional<TestSet> test = comparison.testSets().stream()
                .filter(set -> set.entrants().size() == comparison.groups().size())
                .findFirst();
        Map<Integer, Double> merits = new HashMap<>();
        test.ifPresentOrElse(
                set -> set.entrants()
                        .forEach(entrant -> merits.put(
                                entrant.group().index(),
                                entrant.sample(RunFilter.ALL, TestResult::solved)
                                        .median())),
                () -> candidates.forEach(group -> merits.put(
                        group.index(),
                        group.sample(Summary::trainingScore).median()
                                * (group.manifest().direction() == Direction.MAXIMISE ? 1 : -1))));
        groups = candidates.stream()
                .sorted(Comparator.comparingDouble(group -> -merits.getOrDefault(group.index(), Double.NaN)))
                .limit(room)
                .toList();
        caveats.add("Only the best " + room + " of " + Words.count(candidates.size(), "configuration") + ", by "
                + test.map(set -> "mazes solved in " + set.name()).orElse("training score") + ".");
    }

    List<Group> groups() {
        return groups;
    }

    /** Among very many groups a colour would tell nothing, so they share one. */
    int colour(Group group) {
        if (groups.size() > CURVES) {
            return 0;
        }
        return ownColours
                ? group.index()
                : IntStream.range(0, groups.size())
                        .filter(place -> groups.get(place).index() == group.index())
                        .findFirst()
                        .orElseThrow();
    }

    Lineup caveat(boolean holds, String sentence) {
        if (holds) {
            caveats.add(sentence);
        }
        return this;
    }

    /** Tells of the runs that the filter admits, or that have not finished, and that are not among those shown. */
    Lineup showing(long shown, RunFilter filter) {
        long missing = groups.stream()
                        .flatMap(group -> group.runs().stream())
                        .filter(run -> run.summary().map(filter::admits).orElse(true))
                        .count()
                - shown;
        return caveat(missing > 0, Words.count(missing, "run") + " not counted: unfinished, untested or unreadable.");
    }

    String note(String reading) {
        return Stream.concat(Stream.of(reading), caveats.stream()).collect(Collectors.joining(" "));
    }

    /** How to read a curve and its band. */
    static String legend(Average average) {
        return average == Average.MEDIAN
                ? "Median of the runs, with a band between the quartiles."
                : "Mean of the runs, with a band of one standard error.";
    }
}
