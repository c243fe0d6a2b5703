package org.clew.engine.analysis.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.stats.Holm;
import org.clew.engine.analysis.stats.MannWhitney;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.analysis.stats.Successes;

/** A table of tests between pairs of groups. Holm's correction is over the pairs of one column. */
final class Pairs {
    /** Beyond this many groups, all pairs would be unreadable and leave the correction no power. */
    private static final int MOST_GROUPS = 12;

    private static final String HOLM =
            "The p-value after Holm's correction over the table's pairs; marked if under 0.05.";

    private final List<Group> groups;
    private final Function<Group, Object> task;
    private final List<Measure> measures = new ArrayList<>();
    private Function<Group, Successes> successes = _ -> new Successes(0, 0);

    private record Measure(
            String name,
            Map<Integer, Sample> samples,
            Function<Group, Direction> direction,
            Function<Group, Object> scale) {

        Sample sample(Group group) {
            return requireNonNull(samples.get(group.index()));
        }

        /** The test of a pair, with A as the chance that the first is better. */
        MannWhitney test(Pair pair) {
            boolean comparable = scale.apply(pair.first()).equals(scale.apply(pair.second()));
            MannWhitney test = MannWhitney.of(sample(pair.first()), comparable ? sample(pair.second()) : Sample.of());
            return direction.apply(pair.first()) == Direction.MAXIMISE
                    ? test
                    : new MannWhitney(test.u(), test.p(), 1 - test.a());
        }

        double merit(Group group) {
            return sample(group).median() * (direction.apply(group) == Direction.MAXIMISE ? 1 : -1);
        }
    }

    private record Pair(Group first, Group second) {}

    /** Pairs only those of the groups that have an equal task. */
    Pairs(List<Group> groups, Function<Group, Object> task) {
        this.groups = groups;
        this.task = task;
    }

    /** Adds a figure to test, between groups with an equal scale. The first that most groups have orders them, best first. */
    Pairs measure(
            String name,
            Function<Group, Sample> sample,
            Function<Group, Direction> direction,
            Function<Group, Object> scale) {
        measures.add(
                new Measure(name, groups.stream().collect(Collectors.toMap(Group::index, sample)), direction, scale));
        return this;
    }

    Pairs successes(Function<Group, Successes> count) {
        successes = count;
        return this;
    }

    Table table(String topic, String title, Options options) {
        Measure lead = measures.stream()
                .max(Comparator.comparingLong(measure -> groups.stream()
                        .filter(group -> !measure.sample(group).isEmpty())
                        .count()))
                .orElseThrow();
        List<Group> ranked = groups.stream()
                .filter(group -> !lead.sample(group).isEmpty())
                .sorted(Comparator.comparingDouble(group -> -lead.merit(group)))
                .toList();
        boolean many = ranked.size() > MOST_GROUPS && options.against().isEmpty();
        List<Pair> pairs = new ArrayList<>();
        ranked.stream()
                .collect(Collectors.groupingBy(task, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(rivals -> pairs.addAll(
                        pairs(rivals, many ? Optional.of(rivals.getFirst().label()) : options.against())));
        // One run against one can show nothing.
        pairs.removeIf(pair ->
                lead.sample(pair.first()).size() + lead.sample(pair.second()).size() <= 2);
        Sheet<Pair> sheet = new Sheet<>(pairs)
                .add(Column.of("First"), pair -> Columns.label(pair.first()))
                .add(Column.of("Second"), pair -> Columns.label(pair.second()));
        measures.forEach(measure -> addMannWhitney(
                sheet, measure.name(), pairs.stream().map(measure::test).toList()));
        addFisher(sheet, ranked, pairs);
        if (many) {
            sheet.note("With more than " + MOST_GROUPS + " configurations, only the best is tested against the others."
                    + " It was chosen on these same results, which flatters it.");
        }
        return sheet.table(Table.Kind.PAIRS, topic, title, pair -> Optional.of(pair.first()));
    }

    private static List<Pair> pairs(List<Group> rivals, Optional<String> control) {
        List<Pair> pairs = new ArrayList<>();
        for (int first = 0; first < rivals.size(); first++) {
            if (control.isPresent() && !control.get().equals(rivals.get(first).label())) {
                continue;
            }
            for (int second = control.isPresent() ? 0 : first; second < rivals.size(); second++) {
                if (second != first) {
                    pairs.add(new Pair(rivals.get(first), rivals.get(second)));
                }
            }
        }
        return pairs;
    }

    private static void addMannWhitney(Sheet<Pair> sheet, String name, List<MannWhitney> tests) {
        sheet.add(
                new Column(
                        name,
                        "A",
                        "Vargha and Delaney's effect size: the chance that a run of the first beats one of the"
                                + " second."),
                tests.stream().<Cell>map(test -> new Cell.Decimal(test.a(), 2)).toList());
        addP(
                sheet,
                new Column(name, "p", "The uncorrected p-value of the two-sided Mann-Whitney U test."),
                tests.stream().mapToDouble(MannWhitney::p).toArray());
    }

    /** Left out where every run succeeds, or none. */
    private void addFisher(Sheet<Pair> sheet, List<Group> ranked, List<Pair> pairs) {
        List<Successes> counts = ranked.stream().map(successes).toList();
        if (counts.stream().anyMatch(count -> count.count() > 0)
                && counts.stream().anyMatch(count -> count.count() < count.runs())) {
            addP(
                    sheet,
                    new Column(
                            "All solved",
                            "Fisher",
                            "The uncorrected p-value of Fisher's exact test on the runs that solve every maze."),
                    pairs.stream()
                            .mapToDouble(pair -> successes.apply(pair.first()).fisher(successes.apply(pair.second())))
                            .toArray());
        }
    }

    private static void addP(Sheet<Pair> sheet, Column raw, double[] p) {
        sheet.add(raw, cells(p, false)).add(new Column(raw.group(), "Holm", HOLM), cells(Holm.adjust(p), true));
    }

    private static List<Cell> cells(double[] p, boolean decisive) {
        return Arrays.stream(p)
                .<Cell>mapToObj(value -> new Cell.PValue(value, decisive))
                .toList();
    }
}
