package org.clew.ui.network.internal;

import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.engine.replay.RunReader;
import org.clew.host.Host;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** A champion's network or tree, lit up by the step that Replay shows. */
@Component
public final class NetworkView implements View {
    private final InstalledPlugins plugins;

    @Activate
    public NetworkView(@Reference PluginRegistry registry, @Reference Host host) {
        plugins = InstalledPlugins.of(registry, host.home());
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of("network", "Network", Icon.NETWORK.url())
                .at(Perspective.RUN, Place.CENTER, 20)
                .withPin();
    }

    @Override
    public void create(Composite parent, Site site) {
        new ShownAgent(new DiagramCanvas(parent, site), site, new RunReader(plugins)).start();
    }
}
