package org.clew.plugins.formats;

import org.clew.api.Plugin;
import org.clew.api.maze.MazeFormat;

/** A format has no parameters and no state, so it is its own plugin. */
abstract class Format implements Plugin<Plugin.None, MazeFormat>, MazeFormat {
    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    @Override
    public final MazeFormat create(None parameters) {
        return this;
    }

    @Override
    public final String extension() {
        return extension;
    }
}
