package org.clew.plugins.formats;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.maze.MazeFormat;
import org.osgi.service.component.annotations.Component;

@Component
@About(id = "block-bmp", summary = "A BMP image with one pixel for each block.")
public final class BlockBmp implements Plugin<Plugin.None, MazeFormat> {
    @Override
    public MazeFormat create(None parameters) {
        return new BlockImage(ImageFile.BMP);
    }
}
