package org.clew.ui.convergence.internal;

import org.clew.ui.view.Icon;
import org.clew.ui.view.Selection;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The curves of the selected results, which grow while they run. */
@Component
public final class ConvergenceView implements View {

    @Override
    public ViewInfo info() {
        return ViewInfo.of("convergence", "Convergence", Icon.CHART.url())
                .at(Perspective.RUN, Place.CENTER, 10)
                .at(Perspective.COMPARE, Place.CENTER, 20)
                .withPin();
    }

    @Override
    public void create(Composite parent, Site site) {
        ConvergencePage page = new ConvergencePage(parent, site);
        site.follow(Selection.Results.class, results -> page.show(results.folders()));
    }
}
