package org.clew.plugins.formats;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.maze.MazeFormat;
import org.osgi.service.component.annotations.Component;

@Component
@About(id = "block-png", summary = "A PNG image with one pixel for each block.")
public final class BlockPng implements Plugin<Plugin.None, MazeFormat> {
    @Override
    public MazeFormat create(None parameters) {
        return new BlockImage(ImageFile.PNG);
    }
}
