package org.clew.ui.runs.internal;

import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The queue and all past results. What is selected here drives the other views. */
@Component
public final class RunsView implements View {

    @Override
    public ViewInfo info() {
        return ViewInfo.of("runs", "Runs", Icon.RUNS.url())
                .at(Perspective.RUN, Place.LEFT, 10)
                .at(Perspective.COMPARE, Place.LEFT, 10);
    }

    @Override
    public void create(Composite parent, Site site) {
        RunsPage page = new RunsPage(parent, site);
        site.follow(Desk.Surveyed.class, surveyed -> page.show(surveyed.desk()));
    }
}
