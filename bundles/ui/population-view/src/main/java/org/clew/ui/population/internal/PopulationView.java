package org.clew.ui.population.internal;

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
import org.clew.ui.widgets.RunWatch;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** What goes on inside the selected run: diversity, species, the archive and the operators' success. */
@Component
public final class PopulationView implements View {
    private final InstalledPlugins plugins;

    @Activate
    public PopulationView(@Reference PluginRegistry registry, @Reference Host host) {
        plugins = InstalledPlugins.of(registry, host.home());
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of("population", "Population", Icon.POPULATION.url())
                .at(Perspective.RUN, Place.CENTER, 30)
                .withPin();
    }

    @Override
    public void create(Composite parent, Site site) {
        RunReader reader = new RunReader(plugins);
        Wall wall = new Wall(parent, site);
        wall.start();
        new RunWatch<>(site, "Reading the population", Census::files, run -> Census.of(run, reader), wall::show)
                .start();
    }
}
