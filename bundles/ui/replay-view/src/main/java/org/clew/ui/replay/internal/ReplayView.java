package org.clew.ui.replay.internal;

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

/** Champions, baselines and the user, side by side in any maze. */
@Component
public final class ReplayView implements View {
    private final InstalledPlugins plugins;

    @Activate
    public ReplayView(@Reference PluginRegistry registry, @Reference Host host) {
        plugins = InstalledPlugins.of(registry, host.home());
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of("replay", "Replay", Icon.REPLAY.url())
                .at(Perspective.RUN, Place.RIGHT, 10)
                .withPin();
    }

    @Override
    public void create(Composite parent, Site site) {
        GridLayoutFactory.fillDefaults().margins(6, 6).spacing(0, 2).applyTo(parent);
        new Replay(parent, site, plugins).start();
    }
}
