package org.clew.engine.replay;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.api.world.World;

/**
 * Who races.
 *
 * @param world the id of the baselines' world; if empty, the first champion's. Champions always keep their own.
 */
public record Lineup(List<Champion> champions, List<String> baselines, Optional<String> world) {

    /** The world asked for, or else the first installed one that takes the maze. */
    World worldFor(Maze maze, InstalledPlugins plugins) {
        Stream<World> asked = world.isPresent()
                ? Stream.empty()
                : champions.stream().map(champion -> champion.controller().world());
        Stream<String> ids = Stream.concat(world.stream(), plugins.ids(World.class).stream());
        return Stream.concat(asked, ids.map(id -> plugins.plugin(World.class, id)))
                .filter(candidate -> takes(candidate, maze))
                .findFirst()
                .orElseThrow(() -> new BadInputException("No installed world can use this maze. Choose another."));
    }

    static boolean takes(World world, Maze maze) {
        try {
            world.check(maze);
            return true;
        } catch (BadInputException _) {
            return false;
        }
    }
}
