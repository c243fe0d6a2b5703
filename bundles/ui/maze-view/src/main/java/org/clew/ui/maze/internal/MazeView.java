package org.clew.ui.maze.internal;

import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.host.Host;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Generates, opens, edits and saves mazes. */
@Component
public final class MazeView implements View {
    private final InstalledPlugins plugins;

    @Activate
    public MazeView(@Reference PluginRegistry registry, @Reference Host host) {
        plugins = InstalledPlugins.of(registry, host.home());
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of("maze", "Maze", Icon.MAZE.url()).at(Perspective.DESIGN, Place.CENTER, 20);
    }

    @Override
    public void create(Composite parent, Site site) {
        GridLayoutFactory.fillDefaults().margins(6, 6).spacing(0, 2).applyTo(parent);
        new MazeEditor(parent, site, plugins).start();
    }
}
