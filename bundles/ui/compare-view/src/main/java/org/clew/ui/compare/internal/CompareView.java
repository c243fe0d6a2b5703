package org.clew.ui.compare.internal;

import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** The selected results as tables and charts: the same ones that a report has. */
@Component
public final class CompareView implements View {

    @Override
    public ViewInfo info() {
        return ViewInfo.of("compare", "Compare", Icon.COMPARE.url())
                .at(Perspective.COMPARE, Place.CENTER, 10)
                .withPin();
    }

    @Override
    public void create(Composite parent, Site site) {
        new Comparer(parent, site).start();
    }
}
