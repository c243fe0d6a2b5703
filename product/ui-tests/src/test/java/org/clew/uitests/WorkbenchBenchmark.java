package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.uitests.Widget.in;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.clew.uitests.Widget.Spot;
import org.junit.jupiter.api.Test;

/**
 * Measures the real window and prints each figure beside its target. The test run leaves it out, since times mean
 * nothing on a busy machine: run {@code ./benchmark.sh workbench}. Times include the probe's polling, up to 0.1 s.
 */
class WorkbenchBenchmark extends WorkbenchTest {
    private static final int STARTS = 5;
    private static final int CYCLES = 5;
    private static final int MOVES = 240;
    private static final List<String> VIEWS = List.of(
            "Compare",
            "Convergence",
            "Experiment",
            "Maze",
            "Network",
            "Plugins",
            "Population",
            "Problems",
            "Replay",
            "Runs",
            "Welcome");

    /** Since the last reading: the longest wait for the UI thread, its longest work in a wait, and the paints. */
    private record Pulse(long longest, long longestWork, long paints) {
        String hold() {
            return longest + " ms (" + longestWork + " ms of CPU)";
        }

        static Pulse of(Window window) {
            String[] cells = window.ask("pulse").getFirst().split("\t", -1);
            return new Pulse(Long.parseLong(cells[0]), Long.parseLong(cells[1]), Long.parseLong(cells[2]));
        }
    }

    private static void print(String what, String target, String figure) {
        System.out.println(String.join("\t", "row", what, figure, target));
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    @Test
    void windowUp() throws IOException {
        Installation.in(folder);
        double[] seconds = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            long start = System.nanoTime();
            Window window = start();
            window.find(in("welcome", "Row", "quickstart"));
            seconds[i] = secondsSince(start);
            window.quit();
        }
        Arrays.sort(seconds);
        print(
                "Window up and filled, median of " + STARTS,
                "4 s",
                String.format(
                        Locale.ROOT, "%.2f s (%.2f to %.2f)", seconds[STARTS / 2], seconds[0], seconds[STARTS - 1]));
    }

    @Test
    void uiThreadWhileAllCoresRun() throws IOException {
        Files.writeString(
                folder.resolve("busy.yaml"),
                "{repetitions: 500, training: {regenerate: true}, sweep: {algorithm.population: [20, 50, 100]}}");
        Window window = start("busy.yaml");
        window.find(in("editor", "Label", "3 configurations"));
        Pulse.of(window);
        window.press("F5");
        Spot chart = window.find(in("convergence", "Canvas", "Convergence: ")).middle();
        print(
                "Longest hold from Start to the first curves",
                "",
                Pulse.of(window).hold());

        screen.xdotool(wander(chart, 600, 0.05));
        print(
                "Longest hold in 30 s of live curves and hovering",
                "100 ms",
                Pulse.of(window).hold());
        assertThat(window.all(in("runs", "Row", "busy").and(row -> row.text().contains("%"))))
                .as("the runs are still going")
                .isNotEmpty();
    }

    @Test
    void thousandRunsInCompare() throws IOException {
        Files.writeString(folder.resolve("many.yaml"), """
            repetitions: 100
            budget: {evaluations: 600}
            tests: {unseen: {count: 100}}
            sweep: {algorithm.population: [10, 12, 14, 16, 18, 20, 22, 24, 26, 28]}
            """);
        clew("run", "many.yaml");
        Window window = start();
        window.press("ctrl+3");
        Spot results = window.settled(in("runs", "Row", "many | 1,000 runs")).middle();
        Pulse.of(window);
        long start = System.nanoTime();
        window.click(results);
        window.find(in("compare", "Row", "population=10"));
        print(
                "1,000 runs open in Compare",
                "2 s",
                String.format(
                        Locale.ROOT,
                        "%.2f s, longest hold %s",
                        secondsSince(start),
                        Pulse.of(window).hold()));
    }

    @Test
    void panningALargeMaze() throws IOException {
        Window window = start();
        window.click(Widget.of("Tab", "Maze"));
        window.click(in("maze", "Spinner", ""));
        window.press("ctrl+a");
        window.type("1000\t");
        window.press("ctrl+a");
        window.type("1000");
        window.press("Return");
        Spot middle = window.find(in("maze", "Canvas", "1000x1000")).middle();
        for (int zoom = 0; zoom < 3; zoom++) {
            screen.xdotool("mousemove", middle.x(), middle.y(), "click", "--repeat", 6, 4, "sleep", 1, "mousedown", 2);
            Pulse.of(window);
            long start = System.nanoTime();
            screen.xdotool(wander(middle, MOVES, 1 / 60.0));
            Pulse pulse = Pulse.of(window);
            print(
                    "Panning 1000x1000, " + 6 * (zoom + 1) + " notches in, 60 moves a second",
                    "smooth",
                    String.format(
                            Locale.ROOT,
                            "%.0f frames a second, longest hold %s",
                            pulse.paints() / secondsSince(start),
                            pulse.hold()));
            screen.xdotool("mouseup", 2);
        }
    }

    @Test
    void handlesAfterOpeningAndClosingViews() throws IOException {
        clew("run", "quickstart", "--set", "repetitions=2", "--set", "budget.simulations=3000");
        Window window = start("results/quickstart");
        window.find(in("compare", "Row", "fixed"));
        window.ask("handles");
        // The first round fills the caches of icons and fonts.
        openAndCloseAll(window);
        String before = window.ask("handles").getFirst();
        for (int cycle = 0; cycle < CYCLES; cycle++) {
            openAndCloseAll(window);
        }
        String after = window.ask("handles").getFirst();
        print(
                "Widgets, graphics handles after " + CYCLES * VIEWS.size() + " opens and closes",
                "no growth",
                String.format(
                        Locale.ROOT, "%s before; %s after", before.replace("\t", ", "), after.replace("\t", ", ")));
        window.quit();
    }

    private void openAndCloseAll(Window window) {
        for (String view : VIEWS) {
            window.menu("View", view);
            window.find(Widget.of("Tab", view).and(Widget::selected));
            // Time for the view to load and draw what is selected, with all that this allocates.
            screen.xdotool("sleep", 0.4);
            window.press("ctrl+w");
            window.awaitGone(Widget.of("Tab", view));
        }
    }

    /** Arguments for xdotool that move the pointer round a place. */
    private static Object[] wander(Spot centre, int moves, double pause) {
        return IntStream.range(0, moves)
                .mapToObj(move -> List.<Object>of(
                        "mousemove",
                        centre.x() + Math.round(200 * Math.sin(move / 20.0)),
                        centre.y() + Math.round(120 * Math.sin(move / 13.0)),
                        "sleep",
                        pause))
                .flatMap(List::stream)
                .toArray();
    }
}
