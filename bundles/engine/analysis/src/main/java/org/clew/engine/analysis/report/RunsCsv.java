package org.clew.engine.analysis.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Verdict;

/** A row for each run and test set. It holds no times or paths, so equal experiments give equal bytes. */
final class RunsCsv {
    private static final List<String> HEADER = List.of(
            "experiment",
            "configuration",
            "repetition",
            "evaluations",
            "simulations",
            "steps",
            "training_mazes",
            "training_solved",
            "test",
            "mazes",
            "solved",
            "mean_closest",
            "faster",
            "same",
            "slower",
            "state",
            "training_score",
            "prepared_simulations",
            "max_steps",
            "mean_detour");

    private RunsCsv() {}

    static String of(List<Comparison> comparisons, Optional<RunFilter> filter) {
        return Csv.line(HEADER)
                + comparisons.stream()
                        .flatMap(comparison -> comparison.runs().stream())
                        .filter(run -> filter.orElse(RunFilter.ALL) == RunFilter.ALL
                                || run.summary()
                                        .filter(RunFilter.SUCCESSFUL::admits)
                                        .isPresent())
                        .flatMap(RunsCsv::lines)
                        .collect(Collectors.joining());
    }

    private static Stream<String> lines(Run run) {
        Manifest manifest = run.stored().configuration().manifest();
        Map<String, Object> cells = new HashMap<>();
        cells.put("experiment", manifest.experiment());
        cells.put("configuration", manifest.name());
        cells.put("repetition", run.repetition());
        cells.put("state", run.state().word());
        run.summary().ifPresent(summary -> {
            cells.put("evaluations", summary.spent().evaluations());
            cells.put("simulations", summary.spent().simulations());
            cells.put("steps", summary.spent().steps());
            cells.put("training_mazes", summary.trainingMazes());
            cells.put("training_solved", summary.trainingSolved());
            cells.put("training_score", summary.trainingScore());
            cells.put("prepared_simulations", summary.preparedSimulations());
        });
        return manifest.tests().isEmpty()
                ? Stream.of(line(cells))
                : manifest.tests().stream().map(set -> line(withTest(cells, run, set)));
    }

    private static Map<String, Object> withTest(Map<String, Object> ofRun, Run run, Manifest.TestSet set) {
        Map<String, Object> cells = new HashMap<>(ofRun);
        cells.put("test", set.name());
        cells.put("mazes", set.mazes());
        cells.put("max_steps", set.maxSteps());
        run.test(set.name()).ifPresent(result -> {
            cells.put("solved", result.solved());
            cells.put("mean_closest", result.meanClosest());
            cells.put("mean_detour", result.meanDetour());
            if (!result.verdicts().isEmpty()) {
                cells.put("faster", result.count(Verdict.FASTER));
                cells.put("same", result.count(Verdict.SAME));
                cells.put("slower", result.count(Verdict.SLOWER));
            }
        });
        if (run.summary().isPresent() && run.test(set.name()).isEmpty()) {
            cells.put("state", "untested");
        }
        return cells;
    }

    private static String line(Map<String, Object> cells) {
        return Csv.line(
                HEADER.stream().map(column -> cells.getOrDefault(column, "")).toList());
    }
}
