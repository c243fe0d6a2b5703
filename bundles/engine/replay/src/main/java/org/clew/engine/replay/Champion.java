package org.clew.engine.replay;

import java.nio.file.Path;
import org.clew.api.genome.Genome;
import org.clew.api.world.Controller;
import org.clew.engine.binding.ControllerFile;

/** An evolved controller, under the name that it races by. */
public record Champion(String name, Path file, Controller<Genome> controller) {

    public static Champion read(String name, Path file, InstalledPlugins plugins) {
        return new Champion(name, file, ControllerFile.read(file).bind(plugins.binder()));
    }
}
