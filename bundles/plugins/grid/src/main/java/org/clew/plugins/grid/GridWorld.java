package org.clew.plugins.grid;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Mirror;
import org.clew.api.world.Mirror.Image;
import org.clew.api.world.Rules;
import org.clew.api.world.Signals;
import org.clew.api.world.Simulator;
import org.clew.api.world.World;

record GridWorld(int maxSteps, Scale scale) implements World {
    static final int TURN_RIGHT = 0;
    static final int TURN_LEFT = 1;
    static final int FORWARD = 2;

    /** The number of inputs that do not count visits. */
    static final int SIGHT = 5;

    private static final List<String> INPUTS = List.of(
            "goal-angle",
            "free-front",
            "free-right",
            "free-back",
            "free-left",
            "visits-front",
            "visits-right",
            "visits-back",
            "visits-left");
    private static final List<String> OUTPUTS = List.of("turn-right", "turn-left", "forward");
    private static final List<Image> MIRRORED_INPUTS = Stream.concat(
                    Stream.of(new Image(0, true)), Image.at(1, 4, 3, 2, 5, 8, 7, 6).stream())
            .toList();

    @Override
    public Signals signals(boolean memory) {
        int inputs = memory ? SIGHT : INPUTS.size();
        return new Signals(
                INPUTS.subList(0, inputs),
                OUTPUTS,
                true,
                Map.of("half-turn", (double) scale.halfTurn),
                Optional.of(new Mirror(MIRRORED_INPUTS.subList(0, inputs), Image.at(TURN_LEFT, TURN_RIGHT, FORWARD))));
    }

    @Override
    public String baseline() {
        return "wall-follower";
    }

    @Override
    public void check(Maze maze) {
        if (!(maze instanceof CellMaze)) {
            throw new BadInputException(
                    "the grid world needs a maze of cells, not of wall segments: use a world with free movement");
        }
    }

    @Override
    public <G> Simulator<G> simulator(Agent<G> agent, Rules rules) {
        return new GridSimulator<>(agent, rules, scale);
    }
}
