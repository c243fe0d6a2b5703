package org.clew.ui.catalogue.internal;

import org.clew.engine.catalog.PluginRegistry;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The installed plugins by kind, as they come and go. */
@Component
public final class PluginsView implements View {
    private final PluginRegistry registry;

    @Activate
    public PluginsView(@Reference PluginRegistry registry) {
        this.registry = registry;
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of("plugins", "Plugins", Icon.PLUGIN.url()).at(Perspective.DESIGN, Place.LEFT, 10);
    }

    @Override
    public void create(Composite parent, Site site) {
        SashForm sashes = new SashForm(parent, SWT.VERTICAL);
        PluginTree tree = new PluginTree(sashes, site);
        PluginDetails details = new PluginDetails(sashes, site);
        sashes.setWeights(66, 34);
        tree.onSelection(details::show);

        Runnable reload = () -> site.later(() -> site.background("Listing the plugins", registry::catalog, tree::show));
        registry.addListener(reload);
        parent.addListener(SWT.Dispose, _ -> registry.removeListener(reload));
        reload.run();
    }
}
