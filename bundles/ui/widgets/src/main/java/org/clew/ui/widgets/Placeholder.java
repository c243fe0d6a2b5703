package org.clew.ui.widgets;

import org.clew.ui.view.Site;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A view's content, or a message in its place that says what to do. */
public final class Placeholder {
    private final StackLayout layout = new StackLayout();
    private final Composite content;
    private final Canvas notice;
    private String message = "";

    /** Takes over the parent's layout. */
    public Placeholder(Composite parent, Site site) {
        parent.setLayout(layout);
        content = new Composite(parent, SWT.NONE);
        notice = new Canvas(parent, SWT.NONE);
        notice.addPaintListener(event -> Shapes.message(event.gc, notice.getSize(), message, site.palette()));
        Texts.describe(notice, () -> message);
        layout.topControl = notice;
    }

    public Composite content() {
        return content;
    }

    public void say(String text) {
        message = text;
        notice.redraw();
        raise(notice);
    }

    public void showContent() {
        raise(content);
    }

    private void raise(Control control) {
        if (!control.equals(layout.topControl)) {
            layout.topControl = control;
            control.getParent().layout();
        }
    }
}
