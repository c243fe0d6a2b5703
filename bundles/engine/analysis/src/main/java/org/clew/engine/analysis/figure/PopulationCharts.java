package org.clew.engine.analysis.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.History;

/** What one run's history tells of its population, generation by generation. */
public final class PopulationCharts {
    /** Plugins report an operator's success as measures with these endings. */
    private static final Pattern SUCCESS = Pattern.compile("(.+)-(improved|survived)");

    private static final String SPECIES = "species";
    private static final Set<String> ELSEWHERE = Set.of(
            History.GENERATION,
            History.EVALUATIONS,
            History.SIMULATIONS,
            History.STEPS,
            History.SCORE,
            History.SOLVED,
            History.MEAN_SCORE,
            History.DIVERSITY);

    /** One generation's shares are noisy, so they are averaged over this part of the run. */
    private static final int WINDOWS = 15;

    private final History history;

    private PopulationCharts(History history) {
        this.history = history;
    }

    /** Diversity, the operators' success, species, and then each other measure; only those that have values. */
    public static List<LineChart> of(History history) {
        PopulationCharts charts = new PopulationCharts(history);
        List<LineChart> all = new ArrayList<>();
        all.add(charts.single(History.DIVERSITY, "Diversity", "Mean distance"));
        all.add(charts.success("improved", "Offspring that beat their parent"));
        all.add(charts.success("survived", "Offspring that survive"));
        history.columns().keySet().stream()
                .filter(column ->
                        !ELSEWHERE.contains(column) && !SUCCESS.matcher(column).matches())
                .sorted(Comparator.comparing(column -> !column.equals(SPECIES)))
                .forEach(column -> all.add(charts.single(column, column, column)));
        return all.stream().filter(chart -> !chart.isEmpty()).toList();
    }

    private LineChart single(String column, String title, String unit) {
        String heading = title.isEmpty()
                ? title
                : title.substring(0, 1).toUpperCase(Locale.ROOT)
                        + title.substring(1).replace('-', ' ');
        return chart(column, heading, "", Scale.of(unit), List.of(series(column, 0, history.column(column), 1)));
    }

    private LineChart success(String ending, String title) {
        int window = Math.max(1, history.rows() / WINDOWS);
        List<LineChart.Series> series = new ArrayList<>();
        for (String column : history.columns().keySet()) {
            Matcher name = SUCCESS.matcher(column);
            if (name.matches() && name.group(2).equals(ending)) {
                double[] percent = Arrays.stream(history.column(column))
                        .map(share -> 100 * share)
                        .toArray();
                series.add(series(name.group(1), series.size(), percent, window));
            }
        }
        String note = window > 1 ? "Moving average over " + window + " generations." : "";
        return chart(ending, title, note, Scale.of("Per cent").within(0, 100), series);
    }

    private LineChart.Series series(String label, int colour, double[] values, int window) {
        Track track = Track.of(Axis.GENERATIONS.values(history), values);
        return new LineChart.Series(
                label,
                colour,
                LineChart.Role.GROUP,
                track.smoothed(track.places(), window).spots());
    }

    private static LineChart chart(String name, String title, String note, Scale y, List<LineChart.Series> series) {
        Scale x = Scale.of(Axis.GENERATIONS.label()).within(0, Double.POSITIVE_INFINITY);
        return new LineChart(new Figure.Caption(name, Tables.TRAINING, title, note), x, y, series);
    }
}
