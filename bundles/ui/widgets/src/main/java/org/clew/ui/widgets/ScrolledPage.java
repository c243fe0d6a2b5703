package org.clew.ui.widgets;

import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A column of controls that wraps to the width it is given and scrolls if it is too tall. */
public final class ScrolledPage {
    private final ScrolledComposite scroller;
    private final Composite content;

    public ScrolledPage(Composite parent, int margin) {
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        content = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(margin, margin).spacing(8, 6).applyTo(content);
        content.setBackgroundMode(SWT.INHERIT_DEFAULT);
        scroller.setContent(content);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.getVerticalBar().setIncrement(24);
        scroller.addListener(SWT.Resize, _ -> reflow());
    }

    public Control control() {
        return scroller;
    }

    public Composite content() {
        return content;
    }

    public void clear() {
        Controls.disposeChildren(content);
        scroller.setOrigin(0, 0);
    }

    /** Lays the page out after a change to its controls or their text. */
    public void reflow() {
        int width = scroller.getClientArea().width;
        if (width > 0) {
            scroller.setMinHeight(content.computeSize(width, SWT.DEFAULT).y);
            content.layout(true, true);
        }
    }
}
