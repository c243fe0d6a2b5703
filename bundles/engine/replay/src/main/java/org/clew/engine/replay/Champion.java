package org.clew.engine.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.clew.api.BadInputException;
import org.clew.api.genome.Genome;
import org.clew.api.maze.Maze;
import org.clew.api.world.Controller;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.store.StoredRun;

/** An evolved controller, under the name that it races by. */
public record Champion(String name, Path file, Controller<Genome> controller) {

    public static Champion read(String name, Path file, InstalledPlugins plugins) {
        return new Champion(name, file, ControllerFile.read(file).bind(plugins.binder()));
    }

    /** A controller file of the user's. A run's champion is named after its run, since all such files have one name. */
    public static Champion read(Path file, InstalledPlugins plugins) {
        return read(
                StoredRun.at(file.resolveSibling(""))
                        .filter(run -> run.championFile().equals(file))
                        .map(RunReader::name)
                        .orElse(String.valueOf(file.getFileName())),
                file,
                plugins);
    }

    /** The controllers that come with Clew, as far as the installed plugins can run them. */
    public static List<Champion> shipped(InstalledPlugins plugins) {
        List<Champion> champions = new ArrayList<>();
        plugins.shipped().controllers().forEach((name, file) -> {
            try {
                champions.add(read(name, file, plugins));
            } catch (BadInputException _) {
                // It is no controller, or its plugins have been taken out.
            }
        });
        return champions;
    }

    /** Whether its world can use the maze. */
    public boolean canEnter(Maze maze) {
        return Lineup.takes(controller.world(), maze);
    }
}
