package org.clew.ui.runs.internal;

import static java.util.Objects.requireNonNull;

import org.clew.host.Host;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Chooses where experiments run, and shows a cluster's workers. */
@Component
public final class ClusterView implements View {
    static final String ID = "cluster";

    private final Host host;

    @Activate
    public ClusterView(@Reference Host host) {
        this.host = host;
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of(ID, "Cluster", requireNonNull(ClusterView.class.getResource("/icons/cluster.svg")));
    }

    @Override
    public void create(Composite parent, Site site) {
        new ClusterPage(parent, site, host.command());
    }
}
