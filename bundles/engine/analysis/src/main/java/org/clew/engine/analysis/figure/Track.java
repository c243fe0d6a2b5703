package org.clew.engine.analysis.figure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.clew.engine.analysis.Average;
import org.clew.engine.analysis.stats.Sample;

/** One run's values along a rising axis. Each holds until the next, and the last until {@code end}. */
final class Track {
    /** Enough for a smooth curve, and few enough for a light SVG. */
    private static final int POINTS = 200;

    private final double[] x;
    private final double[] y;
    private final double end;

    private Track(double[] x, double[] y, double end) {
        this.x = x;
        this.y = y;
        this.end = end;
    }

    /** Keeps the points that have a finite value. */
    static Track of(double[] x, double[] y) {
        double[] keptX = new double[x.length];
        double[] keptY = new double[x.length];
        int kept = 0;
        for (int point = 0; point < x.length; point++) {
            if (Double.isFinite(y[point]) && Double.isFinite(x[point])) {
                keptX[kept] = x[point];
                keptY[kept++] = y[point];
            }
        }
        return new Track(
                Arrays.copyOf(keptX, kept),
                Arrays.copyOf(keptY, kept),
                kept == 0 ? Double.NEGATIVE_INFINITY : keptX[kept - 1]);
    }

    double end() {
        return end;
    }

    /** With its last value carried on at least this far. */
    Track until(double further) {
        return x.length == 0 ? this : new Track(x, y, Math.max(end, further));
    }

    /**
     * With each value averaged over the points within half a window of it. The window narrows evenly at the start, where
     * a curve is steep and the later points would drag it down, and is merely cut off at the end.
     *
     * @param places where each point stands in the window's unit, such as its generation
     */
    Track smoothed(double[] places, int window) {
        if (window <= 1) {
            return this;
        }
        double[] sums = new double[y.length + 1];
        for (int point = 0; point < y.length; point++) {
            sums[point + 1] = sums[point] + y[point];
        }
        double[] means = new double[y.length];
        int first = 0;
        int last = 0;
        for (int point = 0; point < y.length; point++) {
            double reach = Math.min(window / 2.0, places[point] - places[0]);
            while (places[first] < places[point] - reach) {
                first++;
            }
            while (last + 1 < y.length && places[last + 1] <= places[point] + reach) {
                last++;
            }
            means[point] = (sums[last + 1] - sums[first]) / (last + 1 - first);
        }
        return new Track(x, means, end);
    }

    double[] places() {
        return x.clone();
    }

    /** The average of some runs and its band, at places that lie closer together early on, where most happens. */
    static List<LineChart.Spot> average(List<Track> runs, Average average) {
        double[] places = runs.stream()
                .max(Comparator.comparingDouble(Track::end).thenComparingInt(run -> run.x.length))
                .map(Track::thinned)
                .orElse(new double[0]);
        double[][] values = new double[places.length][runs.size()];
        for (int run = 0; run < runs.size(); run++) {
            runs.get(run).readInto(values, run, places);
        }
        return IntStream.range(0, places.length)
                .parallel()
                .mapToObj(at -> spot(places[at], Sample.of(values[at]), average))
                .toList();
    }

    private static LineChart.Spot spot(double place, Sample sample, Average average) {
        return switch (average) {
            case MEDIAN ->
                new LineChart.Spot(place, sample.median(), sample.quantile(0.25), sample.quantile(0.75), sample.size());
            case MEAN -> {
                double mean = sample.mean();
                double error = sample.size() < 2 ? 0 : sample.sd() / Math.sqrt(sample.size());
                yield new LineChart.Spot(place, mean, mean - error, mean + error, sample.size());
            }
        };
    }

    List<LineChart.Spot> spots() {
        return average(List.of(this), Average.MEDIAN);
    }

    private double[] thinned() {
        if (x.length == 0) {
            return x;
        }
        DoubleStream own = x.length <= POINTS
                ? Arrays.stream(x)
                : IntStream.rangeClosed(0, POINTS)
                        .mapToDouble(step -> (double) step / POINTS)
                        .map(share -> x[(int) Math.round(share * Math.sqrt(share) * (x.length - 1))]);
        return DoubleStream.concat(own, DoubleStream.of(end)).distinct().toArray();
    }

    /** Fills one column of a table with its value at each of some rising places, or NaN where it has none. */
    private void readInto(double[][] values, int column, double[] places) {
        int passed = 0;
        for (int at = 0; at < places.length; at++) {
            while (passed < x.length && x[passed] <= places[at]) {
                passed++;
            }
            values[at][column] = passed == 0 || places[at] > end ? Double.NaN : y[passed - 1];
        }
    }
}
