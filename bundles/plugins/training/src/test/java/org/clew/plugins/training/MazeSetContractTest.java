package org.clew.plugins.training;

import java.util.List;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Generator;
import org.clew.api.maze.Heading;
import org.clew.api.maze.MazeSource;
import org.clew.api.maze.Size;
import org.clew.api.search.Training;
import org.clew.testkit.TrainingContract;

class MazeSetContractTest extends TrainingContract {
    @Override
    protected Training create() {
        Generator comb = (carving, random) -> {
            for (int cell = 1; cell < carving.size().cells(); cell++) {
                boolean up = carving.size().y(cell) > 0 && (carving.size().x(cell) == 0 || random.chance(0.5));
                carving.open(cell, up ? Heading.UP : Heading.LEFT);
            }
        };
        MazeSource source = new MazeSource(comb, new Size(5, 4), Endpoints.CORNERS, 0, List.of());
        return new MazeSet().create(new MazeSet.Parameters(source, 3, true, false));
    }
}
