package org.clew.engine.analysis.figure;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.Summary;

/**
 * Heat maps of sweeps. The two settings with the most values span a map; each variant, and each value of any further
 * setting, has a map of its own.
 */
public record HeatMaps(Comparison comparison, Options options) {
    private static final int MOST_MAPS = 12;
    private static final int MOST_VALUES = 40;

    /** The maps of the training score; none unless two settings are swept. */
    public List<HeatMap> training() {
        List<Group> groups = comparison.groups();
        if (groups.stream().map(Group::scoreKind).distinct().count() != 1) {
            return List.of();
        }
        return maps(
                groups,
                new Figure.Caption(
                        "sweep", Tables.TRAINING, options.filter().qualify("Sweep of the training score"), ""),
                new HeatMap.Shade(
                        "Champion's score", groups.getFirst().manifest().direction(), 2),
                group -> Sample.of(group.summaries(options.filter()), Summary::trainingScore));
    }

    /** The maps of the share of a test set that is solved. */
    public List<HeatMap> test(TestSet set) {
        return maps(
                set.groups(),
                Figures.caption(set, "sweep", "Sweep", options.filter(), ""),
                new HeatMap.Shade("Test mazes solved, %", Direction.MAXIMISE, 1),
                group -> set.entrant(group)
                        .sample(options.filter(), result -> 100.0 * result.solved() / result.mazes()));
    }

    private record Facet(Path folder, List<String> words) {}

    private List<HeatMap> maps(
            List<Group> groups, Figure.Caption caption, HeatMap.Shade shade, Function<Group, Sample> figure) {
        List<HeatMap.Side> sides = sides(groups);
        if (sides.size() < 2) {
            return List.of();
        }
        HeatMap.Side columns = sides.get(0);
        HeatMap.Side rows = sides.get(1);
        boolean several = groups.stream().map(Group::folder).distinct().count() > 1;
        Map<Facet, List<HeatMap.Tile>> facets = new LinkedHashMap<>();
        long counted = 0;
        for (Group group : groups) {
            Map<String, String> sweep = new LinkedHashMap<>(group.manifest().sweep());
            int column = columns.values().indexOf(sweep.remove(columns.label()));
            int row = rows.values().indexOf(sweep.remove(rows.label()));
            Sample sample = figure.apply(group);
            counted += sample.size();
            if (column >= 0 && row >= 0 && Double.isFinite(sample.median())) {
                List<String> words = Stream.concat(
                                Stream.of(
                                        several ? String.valueOf(group.folder().getFileName()) : "",
                                        group.manifest().variant()),
                                sweep.entrySet().stream().map(Object::toString))
                        .filter(word -> !word.isEmpty())
                        .toList();
                facets.computeIfAbsent(new Facet(group.folder(), words), _ -> new ArrayList<>())
                        .add(new HeatMap.Tile(column, row, sample.median(), sample.size()));
            }
        }
        Sample all = Sample.of(facets.values().stream().flatMap(List::stream).toList(), HeatMap.Tile::value);
        String note = new Lineup(comparison, groups, groups.size())
                .showing(counted, options.filter())
                .caveat(
                        facets.size() > MOST_MAPS,
                        "Only the first " + MOST_MAPS + " of " + facets.size() + " maps are drawn.")
                .note("Median of the runs; brighter is better.");
        List<HeatMap> maps = new ArrayList<>();
        facets.entrySet().stream().limit(MOST_MAPS).forEach(facet -> {
            String which = String.join(", ", facet.getKey().words());
            Figure.Caption own = new Figure.Caption(
                    caption.name() + (facets.size() == 1 ? "" : "-" + (maps.size() + 1)),
                    caption.topic(),
                    caption.title() + (which.isEmpty() ? "" : ": " + which),
                    note);
            maps.add(new HeatMap(
                    own,
                    columns,
                    rows,
                    shade,
                    new Interval(all.quantile(0), all.quantile(1)),
                    List.copyOf(facet.getValue())));
        });
        return List.copyOf(maps);
    }

    /** The swept settings, those with the most values first. */
    private static List<HeatMap.Side> sides(List<Group> groups) {
        Map<String, Set<String>> values = new LinkedHashMap<>();
        groups.forEach(group -> group.manifest()
                .sweep()
                .forEach((path, value) ->
                        values.computeIfAbsent(path, _ -> new LinkedHashSet<>()).add(value)));
        return values.entrySet().stream()
                .filter(side -> side.getValue().size() > 1 && side.getValue().size() <= MOST_VALUES)
                .map(side -> new HeatMap.Side(side.getKey(), new ArrayList<>(side.getValue())))
                .sorted(Comparator.comparingInt(side -> -side.values().size()))
                .toList();
    }
}
