package org.clew.ui.view;

import org.eclipse.swt.widgets.Composite;

/** A kind of dockable view: a stateless service that builds the widgets of each instance. */
public interface View {

    ViewInfo info();

    /**
     * Builds one instance, on the UI thread, when it first shows. The parent has a {@code FillLayout}, which the view
     * may replace, and is disposed when the view closes.
     */
    void create(Composite parent, Site site);
}
