package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.DoubleStream;

/**
 * A run's figures, one row for each generation. Empty cells are NaN.
 *
 * @param columns by name: the constants here, then whatever the plugins measure
 */
public record History(int rows, SequencedMap<String, double[]> columns) {
    public static final String GENERATION = "generation";
    public static final String EVALUATIONS = "evaluations";
    public static final String SIMULATIONS = "simulations";
    public static final String STEPS = "steps";

    /** The champion's score: the best so far on fixed mazes, and the generation's best on changing ones. */
    public static final String SCORE = "score";

    /** The training mazes that the champion solves. */
    public static final String SOLVED = "solved";

    public static final String MEAN_SCORE = "mean-score";

    /** The mean distance between the population's genomes, in the first generation and every tenth. */
    public static final String DIVERSITY = "diversity";

    static final String FORMAT = "format";

    /** A column by name; all NaN if there is none. */
    public double[] column(String name) {
        double[] column = columns.get(name);
        return column != null
                ? column
                : DoubleStream.generate(() -> Double.NaN).limit(rows).toArray();
    }

    static History read(Path file) {
        String text = Files.exists(file) ? new String(Disk.read(file), UTF_8) : "";
        // A last line with no end is still being written.
        List<String> lines =
                text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        if (lines.size() < 2) {
            return new History(0, new LinkedHashMap<>());
        }
        try {
            Format.check(Integer.parseInt(lines.get(1).split(",", -1)[0]), file.toString());
            String[] names = lines.getFirst().split(",", -1);
            double[][] values = new double[names.length][lines.size() - 1];
            for (int row = 1; row < lines.size(); row++) {
                String[] cells = lines.get(row).split(",", -1);
                for (int column = 1; column < names.length; column++) {
                    values[column][row - 1] =
                            cells[column].isEmpty() ? Double.NaN : NumberInput.parseDouble(cells[column], true);
                }
            }
            SequencedMap<String, double[]> columns = new LinkedHashMap<>();
            for (int column = 1; column < names.length; column++) {
                columns.put(names[column], values[column]);
            }
            return new History(lines.size() - 1, columns);
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException e) {
            throw new DamagedFileException(file, e);
        }
    }
}
