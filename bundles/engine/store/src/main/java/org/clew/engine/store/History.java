package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import tools.jackson.core.io.NumberInput;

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

    static History read(Path file, Predicate<String> wanted) {
        String text = Files.exists(file) ? new String(Disk.read(file), UTF_8) : "";
        // A last line with no end is still being written.
        int rows = -1;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            rows++;
        }
        if (rows < 1) {
            return new History(0, new LinkedHashMap<>());
        }
        try {
            int start = text.indexOf('\n') + 1;
            Format.check(Integer.parseInt(text, start, text.indexOf(',', start), 10), file.toString());
            String[] names = text.substring(0, start).strip().split(",", -1);
            double[][] values = new double[names.length][0];
            SequencedMap<String, double[]> columns = new LinkedHashMap<>();
            for (int column = 1; column < names.length; column++) {
                if (wanted.test(names[column])) {
                    values[column] = new double[rows];
                    columns.put(names[column], values[column]);
                }
            }
            parse(text.toCharArray(), start, rows, values);
            return new History(rows, columns);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new DamagedFileException(file, e);
        }
    }

    /** Fills the columns that are not empty. The cells are parsed in place, since a report reads millions. */
    private static void parse(char[] text, int start, int rows, double[][] values) {
        int columns = values.length;
        int from = start;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int end = from;
                while (text[end] != ',' && text[end] != '\n') {
                    end++;
                }
                if ((text[end] == '\n') != (column == columns - 1)) {
                    throw new NumberFormatException("row " + (row + 1) + " does not have " + columns + " cells");
                }
                if (values[column].length > 0) {
                    int length = end - from - (text[end - 1] == '\r' ? 1 : 0);
                    values[column][row] = length == 0 ? Double.NaN : NumberInput.parseDouble(text, from, length, true);
                }
                from = end + 1;
            }
        }
    }
}
