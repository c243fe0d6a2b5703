package org.clew.engine.analysis.figure;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.analysis.Words;
import org.clew.engine.store.History;

/** The charts of a comparison. */
public final class Figures {
    private Figures() {}

    /** Every chart that has something to show, in the order of a report. */
    public static List<Figure> of(Comparison comparison, Options options) {
        Set<String> columns = new HashSet<>(options.curves());
        columns.addAll(List.of(
                History.GENERATION,
                options.axisFor(comparison).column(),
                History.SCORE,
                History.SOLVED,
                History.DIVERSITY));
        Histories histories = new Histories(columns::contains);
        List<Figure> figures = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        List<Comparison> kinds = byScore(comparison);
        kinds.stream()
                .filter(kind -> !kind.groups().getFirst().scoresByMazesSolved())
                .forEach(kind -> figures.add(new Convergence(kind, options, histories)
                        .chart(History.SCORE, Words.unique("convergence", taken))));
        Convergence convergence = new Convergence(comparison, options, histories);
        figures.add(convergence.chart(History.SOLVED, "training-solved"));
        // Whether one maze was solved makes no box.
        kinds.stream()
                .filter(kind ->
                        !kind.groups().getFirst().scoresByMazesSolved() || Group.mostTrainingMazes(kind.groups()) > 1)
                .forEach(kind ->
                        figures.add(new BoxPlots(kind, options).training(Words.unique("training-result", taken))));
        figures.add(convergence.chart(History.DIVERSITY));
        options.curves().stream()
                .distinct()
                .forEach(column -> figures.add(convergence.chart(column, "curve-" + column)));
        figures.addAll(FitnessMaps.of(comparison, options));
        HeatMaps maps = new HeatMaps(comparison, options);
        figures.addAll(maps.training());
        BoxPlots boxes = new BoxPlots(comparison, options);
        Generalisation generalisation = new Generalisation(comparison, options);
        for (TestSet set : comparison.testSets()) {
            figures.addAll(List.of(
                    boxes.solved(set),
                    boxes.closest(set),
                    generalisation.stepLimit(set),
                    boxes.detour(set),
                    generalisation.alongTheWay(set)));
            figures.addAll(maps.test(set));
        }
        return figures.stream().filter(figure -> !figure.isEmpty()).toList();
    }

    public static List<Comparison> byScore(Comparison comparison) {
        return comparison.groups().stream()
                .map(Group::scoreKind)
                .distinct()
                .map(kind -> comparison.only(group -> group.scoreKind().equals(kind)))
                .toList();
    }

    static Figure.Caption caption(TestSet set, String name, String title, RunFilter filter, String note) {
        return new Figure.Caption(
                "test-" + set.name() + "-" + name,
                set.title(),
                filter.qualify(title + " on " + set.description()),
                note);
    }
}
