package org.clew.plugins.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.SegmentMaze.Wall;

/** Tells the dialect of a segments file by its wall count, which must account for every number. */
final class SegmentsReader {
    private static final int MAX_WALLS = 100_000;

    /** The first has count, start, heading and goal. The others add a point behind, then a limit and a flag in front. */
    private static final List<Dialect> DIALECTS =
            List.of(new Dialect(0, 6), new Dialect(0, 8), new Dialect(1, 9), new Dialect(2, 10));

    private final List<Float> numbers = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    private record Dialect(int countAt, int header) {}

    /** A line, and the numbers on it from one index up to, but not including, another. */
    private record Row(int line, int from, int to) {
        /** One number, whole walls, or the two numbers of a point. */
        boolean suits(Dialect dialect) {
            int first = from - dialect.header();
            int end = to - dialect.header();
            return end <= 0
                    || end - first == 1
                    || (end % 4 == 0 && (first % 4 == 0 || from == 0))
                    || (end - first == 2 && first % 2 == 0);
        }
    }

    SegmentsReader(byte[] content) {
        Numbers.body(content).forEach(line -> {
            int from = numbers.size();
            Numbers.words(line).forEach(word -> numbers.add(Numbers.parse(line, word) + 0f));
            rows.add(new Row(line.number(), from, numbers.size()));
            if (numbers.size() > 4 * MAX_WALLS + DIALECTS.getLast().header()) {
                throw line.fault("there are more walls than the limit of " + MAX_WALLS);
            }
        });
    }

    SegmentMaze read() {
        Dialect dialect = DIALECTS.stream().filter(this::fits).findFirst().orElseThrow(this::misfit);
        List<Wall> walls = new ArrayList<>();
        for (int i = dialect.header(); i < numbers.size(); i += 4) {
            walls.add(new Wall(point(i), point(i + 2)));
        }
        int count = dialect.countAt();
        return new SegmentMaze(walls, point(count + 1), numbers.get(count + 3), point(count + 4));
    }

    private boolean fits(Dialect dialect) {
        int rest = numbers.size() - dialect.header();
        return rest >= 0
                && rest % 4 == 0
                && numbers.get(dialect.countAt()) == rest / 4f
                && (dialect.countAt() < 2 || numbers.getFirst() == 0 || numbers.getFirst() == 1)
                && dialect.header() == headerByLines().orElse(dialect.header())
                && rows.stream().allMatch(row -> row.suits(dialect));
    }

    /** Where the walls begin, in a file that gives each a line. */
    private Optional<Integer> headerByLines() {
        return rows.stream()
                .filter(row -> row.to() - row.from() == 4 && row.from() >= 6)
                .map(Row::from)
                .findFirst()
                .filter(_ -> rows.getFirst().to() == 1
                        && rows.stream().noneMatch(row -> row.from() < 6 && row.to() - row.from() > 2));
    }

    private BadInputException misfit() {
        int header = headerByLines().orElse(numbers.size());
        for (Row row : rows) {
            if (row.from() >= header && row.to() - row.from() != 4) {
                return new BadInputException("line " + row.line()
                        + ": a wall needs 4 numbers, x1 y1 x2 y2, and this has " + (row.to() - row.from()));
            }
        }
        for (Dialect dialect : DIALECTS) {
            if (dialect.header() == header) {
                return new BadInputException("the header counts " + Math.round(numbers.get(dialect.countAt()))
                        + " walls, but " + (numbers.size() - header) / 4
                        + " follow: correct the count, or restore the lost lines");
            }
        }
        return new BadInputException(
                "the numbers do not make a header and its walls: write the wall count, the start's x y,"
                        + " the heading, the goal's x y, then a line of x1 y1 x2 y2 for each wall");
    }

    private Point point(int index) {
        return new Point(numbers.get(index), numbers.get(index + 1));
    }
}
