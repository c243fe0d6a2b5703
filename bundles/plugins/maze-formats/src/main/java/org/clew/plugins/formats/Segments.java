package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.SegmentMaze.Wall;
import org.osgi.service.component.annotations.Component;

@Component(service = Plugin.class)
@About(
        id = "segments",
        summary = "Text with the wall count, start, heading and goal, then x1 y1 x2 y2 for each wall.",
        source = "Lehman and Stanley 2011, Abandoning Objectives: Evolution Through the Search for Novelty Alone")
public final class Segments extends Format {
    public Segments() {
        super("txt");
    }

    /** A column or a table of figures has lines of one length, unlike a header and its walls. */
    @Override
    public boolean recognises(byte[] content) {
        List<Line> sample = Numbers.sample(content);
        List<Integer> lengths =
                sample.stream().map(line -> Numbers.words(line).size()).toList();
        if (sample.isEmpty() || new MicromouseNumbers().recognises(content)) {
            return false;
        }
        if (lengths.getFirst() == 1 && (lengths.contains(2) || lengths.contains(4))) {
            return true;
        }
        try {
            read(content);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    @Override
    public Maze read(byte[] content) {
        return new SegmentsReader(content).read();
    }

    @Override
    public byte[] write(Maze maze) {
        if (!(maze instanceof SegmentMaze(List<Wall> walls, Point start, float heading, Point goal))) {
            throw new BadInputException("segments holds free walls, and this is a maze of cells: use another format");
        }
        StringBuilder text = new StringBuilder(walls.size() + "\n")
                .append(line(start.x(), start.y()))
                .append(line(heading))
                .append(line(goal.x(), goal.y()));
        walls.forEach(wall -> text.append(
                line(wall.from().x(), wall.from().y(), wall.to().x(), wall.to().y())));
        return text.toString().getBytes(UTF_8);
    }

    private static String line(float... numbers) {
        StringJoiner line = new StringJoiner(" ", "", "\n");
        for (float number : numbers) {
            line.add(new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString());
        }
        return line.toString();
    }
}
