package org.clew.engine.analysis.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.clew.engine.store.History;
import org.junit.jupiter.api.Test;

class PopulationChartsTest {
    private static final double NONE = Double.NaN;

    @Test
    void chartsWhateverThePluginsMeasured() {
        SequencedMap<String, double[]> columns = new LinkedHashMap<>();
        columns.put(History.GENERATION, new double[] {1, 2, 3});
        columns.put(History.SCORE, new double[] {9, 8, 7});
        columns.put(History.DIVERSITY, new double[] {4, NONE, 2});
        columns.put("hidden-nodes", new double[] {0, 1, 1});
        columns.put("species", new double[] {1, 5, 6});
        columns.put("restarts", new double[] {NONE, NONE, NONE});
        columns.put("swap-improved", new double[] {NONE, 0.5, 0.25});
        columns.put("nudge-improved", new double[] {NONE, 0, 1});

        List<LineChart> charts = PopulationCharts.of(new History(3, columns));

        assertThat(charts)
                .extracting(chart -> chart.caption().title())
                .containsExactly("Diversity", "Offspring that beat their parent", "Species", "Hidden nodes");
        assertThat(charts.getFirst().series().getFirst().points())
                .extracting(LineChart.Spot::x)
                .containsExactly(1.0, 3.0);
        assertThat(charts.get(1).series()).extracting(LineChart.Series::label).containsExactly("swap", "nudge");
        assertThat(charts.get(1).series().getFirst().points())
                .extracting(LineChart.Spot::y)
                .containsExactly(50.0, 25.0);
    }

    @Test
    void hasNothingForARunThatHasNotBegun() {
        assertThat(PopulationCharts.of(new History(0, new LinkedHashMap<>()))).isEmpty();
    }
}
