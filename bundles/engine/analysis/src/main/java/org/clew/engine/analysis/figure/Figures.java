package org.clew.engine.analysis.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.store.History;

/** The charts of a comparison. */
public final class Figures {
    private Figures() {}

    /** Every chart that has something to show, in the order of a report. */
    public static List<Figure> of(Comparison comparison, Options options, Histories histories) {
        List<Figure> figures = new ArrayList<>();
        List<Comparison> scales = byScore(comparison);
        for (Comparison part : scales) {
            String suffix =
                    scales.size() == 1 ? "" : "-" + (part.groups().getFirst().index() + 1);
            Convergence convergence = new Convergence(part, options, histories);
            if (!part.groups().stream().allMatch(Group::scoresByMazesSolved)) {
                figures.add(convergence.chart(History.SCORE, "convergence" + suffix));
            }
            figures.add(convergence.chart(History.SOLVED, "training-solved" + suffix));
            figures.add(new BoxPlots(part, options).training("training-result" + suffix));
        }
        Convergence convergence = new Convergence(comparison, options, histories);
        figures.add(convergence.chart(History.DIVERSITY));
        options.curves().stream()
                .distinct()
                .forEach(column -> figures.add(convergence.chart(column, "curve-" + column)));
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

    /** Scores from different worlds, or that improve in different directions, cannot share an axis. */
    public static List<Comparison> byScore(Comparison comparison) {
        Function<Group, Object> scale =
                group -> List.of(group.plugin("world"), group.manifest().direction());
        return comparison.groups().stream()
                .map(scale)
                .distinct()
                .map(kind -> comparison.only(group -> scale.apply(group).equals(kind)))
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
