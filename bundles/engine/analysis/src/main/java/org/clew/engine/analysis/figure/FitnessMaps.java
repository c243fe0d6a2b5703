package org.clew.engine.analysis.figure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.clew.api.search.Direction;
import org.clew.api.search.FitnessMap;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredRun;

/** Heat maps of the grids that searches such as MAP-Elites keep. */
public final class FitnessMaps {
    private static final int MOST_MAPS = 12;
    private static final String NAME = "map";
    private static final String TITLE = "Map of the elites";

    private FitnessMaps() {}

    /** The map of one run, if it has one. */
    public static Optional<HeatMap> of(StoredRun run) {
        return run.map().map(map -> draw(map, run, NAME, TITLE, ""));
    }

    /** For each configuration, the map of its median run. Runs may differ in their ranges, so maps are not averaged. */
    static List<HeatMap> of(Comparison comparison, Options options) {
        record Found(Group group, StoredRun run, FitnessMap map) {}
        List<Found> found = new ArrayList<>();
        for (Group group : comparison.groups()) {
            median(group.finished(options.filter()))
                    .ifPresent(run -> read(run).ifPresent(map -> found.add(new Found(group, run, map))));
        }
        String caveat = found.size() > MOST_MAPS
                ? " Only the first " + MOST_MAPS + " of " + found.size() + " maps are drawn."
                : "";
        return IntStream.range(0, Math.min(found.size(), MOST_MAPS))
                .mapToObj(index -> draw(
                        found.get(index).map(),
                        found.get(index).run(),
                        found.size() == 1 ? NAME : NAME + "-" + (index + 1),
                        options.filter()
                                .qualify(TITLE + ": " + found.get(index).group().label()),
                        " Run " + found.get(index).run().repetition() + ", the median by training score." + caveat))
                .toList();
    }

    private static Optional<StoredRun> median(List<Run> finished) {
        return finished.stream()
                .sorted(Comparator.comparingDouble(
                        run -> run.summary().orElseThrow().trainingScore()))
                .skip(finished.size() / 2)
                .map(Run::stored)
                .findFirst();
    }

    private static Optional<FitnessMap> read(StoredRun run) {
        try {
            return run.map();
        } catch (DamagedFileException | StorageException _) {
            return Optional.empty();
        }
    }

    private static HeatMap draw(FitnessMap map, StoredRun run, String name, String title, String more) {
        List<HeatMap.Tile> tiles = map.cells().stream()
                .filter(cell -> Double.isFinite(cell.fitness()))
                .map(cell -> new HeatMap.Tile(cell.column(), cell.row(), cell.fitness(), 1))
                .toList();
        Sample fitness = Sample.of(tiles, HeatMap.Tile::value);
        Direction direction = run.configuration().manifest().direction();
        String note = Words.number(map.cells().size()) + " of "
                + Words.count((long) map.across().bins() * map.up().bins(), "cell") + " filled; brighter is better."
                + more;
        return new HeatMap(
                new Figure.Caption(name, Tables.TRAINING, title, note),
                side(map.across()),
                side(map.up()),
                new HeatMap.Shade("Fitness", direction, 2),
                new Interval(fitness.quantile(0), fitness.quantile(1)),
                tiles);
    }

    private static HeatMap.Side side(FitnessMap.Side side) {
        return new HeatMap.Side(
                side.label(),
                IntStream.range(0, side.bins())
                        .mapToObj(bin -> edge(side, bin) + " to " + edge(side, bin + 1))
                        .toList(),
                Optional.of(new Interval(side.low(), side.high())));
    }

    private static String edge(FitnessMap.Side side, int bin) {
        double edge = side.low() + (side.high() - side.low()) * bin / side.bins();
        return Words.exact(new BigDecimal(edge, new MathContext(6)).doubleValue());
    }
}
