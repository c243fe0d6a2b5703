package org.clew.plugins.elites;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.clew.api.genome.Genome;
import org.clew.api.search.Direction;
import org.clew.api.search.FitnessMap;
import org.clew.api.search.Population;

/**
 * The map: its members, in the order of their cells.
 *
 * @param cells for each member, its row times the number of columns, plus its column
 */
record Elites(Population<Genome> members, int[] cells, FitnessMap.Side across, FitnessMap.Side up) {

    static Elites none(MapElites.Parameters parameters) {
        return new Elites(
                new Population<>(List.of(), new double[0], Direction.MINIMISE),
                new int[0],
                parameters.across().side(Double.NEGATIVE_INFINITY),
                parameters.up().side(Double.NEGATIVE_INFINITY));
    }

    /** The map that follows this one: the fittest of a pool in each cell, and the earliest on a tie. */
    Elites next(Population<Genome> pool, MapElites.Parameters parameters) {
        double[] x = describe(pool, parameters.across());
        double[] y = describe(pool, parameters.up());
        FitnessMap.Side columns = holding(x, across, parameters.across());
        FitnessMap.Side rows = holding(y, up, parameters.up());
        SortedMap<Integer, Integer> winners = new TreeMap<>();
        for (int member = 0; member < pool.size(); member++) {
            int cell = Dimension.bin(rows, y[member]) * columns.bins() + Dimension.bin(columns, x[member]);
            winners.merge(cell, member, (holder, rival) -> pool.isFitter(rival, holder) ? rival : holder);
        }
        return new Elites(
                pool.pick(winners.values().stream().mapToInt(Integer::intValue).toArray()),
                winners.keySet().stream().mapToInt(Integer::intValue).toArray(),
                columns,
                rows);
    }

    /** For the QD score a cost c counts as 1 / (1 + c), so that filling a cell always adds to it. */
    Map<String, Double> measures() {
        double quality = 0;
        for (double fitness : members.fitness()) {
            if (Double.isFinite(fitness)) {
                quality += members.direction() == Direction.MAXIMISE
                        ? Math.max(0, fitness)
                        : 1 / (1 + Math.max(0, fitness));
            }
        }
        return Map.of("coverage", (double) cells.length / (across.bins() * up.bins()), "qd-score", quality);
    }

    FitnessMap map() {
        return new FitnessMap(
                across,
                up,
                IntStream.range(0, cells.length)
                        .mapToObj(member -> new FitnessMap.Cell(
                                cells[member] % across.bins(),
                                cells[member] / across.bins(),
                                members.fitness()[member]))
                        .toList());
    }

    private static double[] describe(Population<Genome> pool, Dimension dimension) {
        return pool.members().stream()
                .mapToDouble(member -> dimension.descriptor().of(member.evaluation()))
                .toArray();
    }

    private static FitnessMap.Side holding(double[] values, FitnessMap.Side side, Dimension dimension) {
        double reach = Arrays.stream(values).filter(Double::isFinite).max().orElse(side.high());
        return reach > side.high() ? dimension.side(reach) : side;
    }
}
