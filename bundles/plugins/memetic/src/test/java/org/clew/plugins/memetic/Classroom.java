package org.clew.plugins.memetic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;
import org.clew.api.maze.Point;
import org.clew.api.maze.Size;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Preparation;
import org.clew.api.search.Stage;
import org.clew.api.search.Training;
import org.clew.api.world.Frame;
import org.clew.api.world.Trace;
import org.clew.testkit.Snapshot;
import org.clew.testkit.TestModel;

/** A stage whose attempts are made up: the best action is the largest of the first three inputs. */
final class Classroom implements Stage<Weights> {
    static final Lessons TEACHERS = teachers(0.25);

    final List<Maze> walked = new ArrayList<>();
    private final Rng random = Rng.of(1);
    private final Map<Object, Record> results = new HashMap<>();

    /** Two teachers on eight mazes, of 100 different rows each. */
    static Lessons teachers(double validation) {
        List<Maze> mazes = IntStream.range(2, 10)
                .<Maze>mapToObj(width -> new Carving(new Size(width, 1)).toMaze(0, 1))
                .toList();
        MazeSource source = new MazeSource(null, null, null, 0, mazes);
        return new Teachers()
                .create(new Teachers.Parameters(2, null, null, 1, new Teachers.Walks(source, 1, validation)));
    }

    @Override
    public Weights evolve(Algorithm<Weights> algorithm, Training training, long simulations) {
        return model().random(random);
    }

    /** The last input tells the maze, and the first row is seen 11 times. */
    @Override
    public Trace trace(Weights genome, Maze maze) {
        walked.add(maze);
        int width = ((CellMaze) maze).size().width();
        Rng own = Rng.of(width);
        List<Frame> frames = new ArrayList<>();
        for (int step = 0; step < 100; step++) {
            List<Integer> first = List.of(own.nextInt(1000), own.nextInt(1000), own.nextInt(1000));
            float[] inputs = {first.get(0) / 1e3f, first.get(1) / 1e3f, first.get(2) / 1e3f, 0, 0, 0, 0, 0, width / 10f
            };
            frames.addAll(
                    Collections.nCopies(step == 0 ? 11 : 1, frame(inputs, first.indexOf(Collections.max(first)))));
        }
        frames.add(frame(new float[9], -1));
        frames.add(frame(new float[0], 0));
        return new Trace(null, frames);
    }

    private static Frame frame(float[] inputs, int advice) {
        return new Frame(new Point(0, 0), 0, List.of(), inputs, new float[0], advice);
    }

    @Override
    public Model<Weights> model() {
        return new TestModel();
    }

    @Override
    public Rng random() {
        return random;
    }

    @Override
    public <T extends Record> T prepared(Preparation<Weights, T> preparation) {
        if (!results.containsKey(preparation)) {
            results.put(
                    preparation, Snapshot.of(preparation.prepare(this), model()).as(preparation.resultType()));
        }
        return preparation.resultType().cast(results.get(preparation));
    }
}
