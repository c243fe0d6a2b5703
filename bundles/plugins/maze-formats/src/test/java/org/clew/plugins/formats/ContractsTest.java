package org.clew.plugins.formats;

import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.clew.testkit.MazeFormatContract;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("org.clew.plugins.formats.RoundTripTest#ids")
class ContractsTest extends MazeFormatContract {
    @Parameter
    String id;

    @Override
    protected MazeFormat create() {
        return Formats.ALL.get(id);
    }

    @Override
    protected Maze maze(Rng random) {
        return Formats.sample(id, random);
    }
}
