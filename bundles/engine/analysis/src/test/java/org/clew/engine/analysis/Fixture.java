package org.clew.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.Budget;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Format;
import org.clew.engine.store.History;
import org.clew.engine.store.HistoryWriter;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Results;
import org.clew.engine.store.ResultsWriter;
import org.clew.engine.store.Spent;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.clew.engine.store.TestResult;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Writes one configuration of a results folder by hand, so that a test knows every figure in it. */
public final class Fixture {
    public static final String TEST = "unseen";

    private final Path folder;
    private final String name;
    private String experiment = "trial";
    private int repetitions = 1;
    private Budget budget = new Budget(Optional.of(3000L), Optional.empty(), false);
    private Direction direction = Direction.MINIMISE;
    private boolean changing;
    private List<Manifest.TestSet> tests = List.of(new Manifest.TestSet(TEST, "key", 100, 200));
    private Map<String, String> sweep = Map.of();
    private String settings = "{}";

    public Fixture(Path folder, String name) {
        this.folder = folder;
        this.name = name;
    }

    public Fixture experiment(String title) {
        experiment = title;
        return this;
    }

    public Fixture repetitions(int count) {
        repetitions = count;
        return this;
    }

    public Fixture budget(long simulations) {
        budget = new Budget(Optional.of(simulations), Optional.empty(), false);
        return this;
    }

    /** As in the robot paper: the score is the mazes solved, and a run stops once that is all of them. */
    public Fixture untilSolved(long evaluations) {
        budget = new Budget(Optional.empty(), Optional.of(evaluations), true);
        direction = Direction.MAXIMISE;
        return this;
    }

    public Fixture changingMazes() {
        changing = true;
        return this;
    }

    public Fixture tests(Manifest.TestSet... sets) {
        tests = List.of(sets);
        return this;
    }

    public Fixture sweep(String first, String firstValue, String second, String secondValue) {
        sweep = new LinkedHashMap<>(Map.of(first, firstValue));
        sweep.put(second, secondValue);
        return this;
    }

    /** JSON with single quotes. */
    public Fixture settings(String json) {
        settings = json.replace('\'', '"');
        return this;
    }

    /** Writes the configuration, with no run begun. */
    public StoredConfiguration write() {
        JsonNode tree = Disk.reading(folder, () -> new ObjectMapper().readTree(settings));
        try (ResultsWriter writer = ResultsWriter.open(folder)) {
            List<String> names = new ArrayList<>(Results.at(folder)
                    .map(results -> results.index().configurations())
                    .orElse(List.of()));
            names.add(name);
            writer.write(experiment, "", names);
            return writer.write(
                    new Manifest(
                            Format.CURRENT,
                            experiment,
                            name,
                            sweep.isEmpty() ? name : "",
                            sweep,
                            "identity",
                            repetitions,
                            budget,
                            direction,
                            changing,
                            "follower",
                            tests,
                            Map.of(),
                            tree),
                    "");
        }
    }

    /** Writes the configuration with a finished run for each count of test mazes solved. */
    public StoredConfiguration solving(int... solved) {
        repetitions = Math.max(repetitions, solved.length);
        StoredConfiguration stored = write();
        for (int run = 0; run < solved.length; run++) {
            int count = solved[run];
            finish(
                    stored.run(run + 1),
                    100,
                    tests.stream().map(set -> result(set, count)).toList());
        }
        return stored;
    }

    /** Its first mazes are solved faster than by the baseline, and the rest fail. */
    public static TestResult result(Manifest.TestSet set, int solved) {
        return new TestResult(
                set.name(),
                set.mazes(),
                solved,
                (set.mazes() - solved) / 8.0,
                solved == 0 ? Double.NaN : 1.5,
                "+".repeat(solved) + "-".repeat(set.mazes() - solved),
                List.of());
    }

    /** Finishes a run that has solved so many of 100 training mazes. */
    public static void finish(StoredRun run, int trainingSolved, List<TestResult> results) {
        Manifest manifest = run.configuration().manifest();
        double score = manifest.direction() == Direction.MAXIMISE ? trainingSolved : 100.25 - trainingSolved;
        run.write(new Summary(
                Format.CURRENT,
                manifest.budget(),
                new Spent(10, 1000, 3000, 50_000),
                0,
                100,
                trainingSolved,
                score,
                results));
    }

    /** Gives a run these scores, which are its mazes solved too. A generation takes 10 evaluations and 30 simulations. */
    public static void history(StoredRun run, double... scores) {
        Disk.write(run.historyFile(), new byte[0]);
        HistoryWriter writer = new HistoryWriter(run.historyFile(), 0);
        for (int generation = 1; generation <= scores.length; generation++) {
            SequencedMap<String, Double> figures = new LinkedHashMap<>();
            figures.put(History.SCORE, scores[generation - 1]);
            figures.put(History.SOLVED, scores[generation - 1]);
            figures.put(History.DIVERSITY, generation % 2 == 1 ? generation : Double.NaN);
            writer.add(new Spent(generation, 10L * generation, 30L * generation, 0), figures);
        }
        writer.flush();
    }

    public static Comparison compare(Path... folders) {
        return Comparison.of(List.of(folders));
    }

    public static List<Table> tables(Comparison comparison, Options options, Table.Kind kind) {
        return Tables.of(comparison, options).stream()
                .filter(table -> table.kind() == kind)
                .toList();
    }

    /** The texts in a column, by its full name. */
    public static List<String> column(Table table, String name) {
        int column = table.columns().stream().map(Column::name).toList().indexOf(name);
        assertThat(column).as("the column %s in %s", name, table.columns()).isNotNegative();
        return table.rows().stream().map(row -> row.cells().get(column).text()).toList();
    }
}
