package org.clew.engine.charts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.figure.BoxPlot;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.HeatMap;
import org.clew.engine.analysis.figure.LineChart;
import org.clew.engine.analysis.figure.Scale;
import org.clew.engine.analysis.stats.Interval;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class ChartsTest {
    private static final String AWKWARD = "</text><b>\"é\"&{0}%";
    private static final Figure.Caption CAPTION = new Figure.Caption("name", "topic", AWKWARD, "A note\001.");

    @BeforeAll
    static void needNoDisplay() {
        System.setProperty("java.awt.headless", "true");
    }

    private static LineChart lines(boolean logarithmic, double... values) {
        List<LineChart.Spot> points = IntStream.range(0, values.length)
                .mapToObj(index ->
                        new LineChart.Spot(1000.0 * index, values[index], values[index] / 2, values[index] * 2, 15))
                .toList();
        Scale y = new Scale("Score", logarithmic, Scale.of("").limits());
        return new LineChart(
                CAPTION,
                Scale.of("Simulations"),
                y,
                List.of(new LineChart.Series(AWKWARD, 0, LineChart.Role.GROUP, points)));
    }

    private static BoxPlot boxes(double... values) {
        SortedMap<Integer, Double> runs = new TreeMap<>();
        Arrays.stream(values).forEach(value -> runs.put(runs.size() + 1, value));
        return new BoxPlot(
                CAPTION,
                Scale.of("Solved").within(0, 100),
                List.of(new BoxPlot.Box(AWKWARD, 0, runs)),
                List.of(new BoxPlot.Mark(AWKWARD, 0)));
    }

    private static HeatMap map(double low, double high) {
        HeatMap.Side side = new HeatMap.Side("size", List.of(AWKWARD, "2"));
        return new HeatMap(
                CAPTION,
                side,
                side,
                new HeatMap.Shade("Solved", Direction.MAXIMISE, 1),
                new Interval(low, high),
                List.of(new HeatMap.Tile(0, 0, low, 3), new HeatMap.Tile(1, 1, high, 3)));
    }

    static Stream<Figure> figures() {
        return Stream.of(
                lines(false, 9, 3, 1),
                lines(true, 900, 3, 0.01),
                lines(false, 0, 0),
                lines(true, 5),
                lines(false, -4, -4),
                boxes(1, 2, 3, 50),
                boxes(0, 0),
                boxes(),
                map(1, 9),
                map(5, 5));
    }

    @ParameterizedTest
    @MethodSource("figures")
    void anSvgIsWellFormedAndKeepsNamesAsText(Figure figure) throws Exception {
        String svg = new ChartFiles().svg(figure, "mine-");
        Document document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
        NodeList texts = document.getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(index -> texts.item(index).getTextContent()))
                .filteredOn(AWKWARD::equals)
                .hasSizeGreaterThanOrEqualTo(2);
        assertThat(svg).startsWith("<svg").doesNotContain("NaN", "DOCTYPE").doesNotContainPattern("url\\(#(?!mine-)");
        assertThat(new ChartFiles().svg(figure, "mine-")).isEqualTo(svg);
    }

    @Test
    void aPngShowsTheCurveInItsColour() throws IOException {
        Figure figure = lines(false, 9, 3, 1);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(new ChartFiles().png(figure)));
        assertThat(image.getWidth()).isEqualTo(3 * Charts.size(figure).width);
        int[] middle = image.getRGB(image.getWidth() / 3, 0, 1, image.getHeight(), null, 0, 1);
        assertThat(middle).contains(0xff000000 | Theme.LIGHT.rgb(0));
    }

    @Test
    void tooltipsGiveTheValues() {
        assertThat(tooltips(lines(false, 9, 1234.56)))
                .contains(AWKWARD + "\n1,235 (617.3 to 2,469, 15 runs)\nSimulations: 1,000");
        assertThat(tooltips(boxes(1, 2, 3))).contains(AWKWARD + ", 3 runs\nMedian 2, quartiles 1.5 to 2.5");
        assertThat(tooltips(map(1, 9))).contains("size 2, size 2\nMedian 9, 3 runs");
    }

    private static List<String> tooltips(Figure figure) {
        ChartRenderingInfo info = new ChartRenderingInfo();
        Dimension size = Charts.size(figure);
        Charts.of(figure, Theme.DARK).createBufferedImage(size.width, size.height, info);
        return IntStream.range(0, info.getEntityCollection().getEntityCount())
                .mapToObj(info.getEntityCollection()::getEntity)
                .map(ChartEntity::getToolTipText)
                .toList();
    }

    @Test
    void theAxisHoldsTheBands() {
        JFreeChart chart = Charts.of(lines(false, 9, 3, 1), Theme.LIGHT);
        assertThat(chart.getXYPlot().getRangeAxis().getRange())
                .matches(range -> range.contains(0.5) && range.contains(18));
    }

    @Test
    void ticksAreRoundAndFewEnoughToRead() {
        Rectangle2D area = new Rectangle2D.Double(0, 0, 500, 250);
        assertThat(new Ticks(new Range(0, 300_000), area, RectangleEdge.BOTTOM).even())
                .extracting(ValueTick::getText)
                .containsExactly("0", "50,000", "100,000", "150,000", "200,000", "250,000", "300,000");
        assertThat(new Ticks(new Range(-0.01, 0.31), area, RectangleEdge.LEFT).even())
                .extracting(ValueTick::getText)
                .containsExactly("0", "0.05", "0.1", "0.15", "0.2", "0.25", "0.3");
        assertThat(new Ticks(new Range(0.15, 25), area, RectangleEdge.LEFT).logarithmic())
                .extracting(ValueTick::getText)
                .containsExactly("0.2", "0.5", "1", "2", "5", "10", "20");
    }
}
