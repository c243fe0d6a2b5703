package org.clew.ui.workbench.internal;

import java.util.List;
import org.clew.ui.view.ViewInfo.Place;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;

/** Chooses the view that has the focus, and does to it by keyboard what the mouse does to its tab. */
record ActiveView(Dock dock) {

    /** Gives the focus to the view in the middle, where the work is. */
    void focusCentre() {
        dock.shown(MPartStack.class).stream()
                .filter(stack -> Place.CENTER.name().equals(stack.getElementId()) && stack.isVisible())
                .map(MPartStack::getSelectedElement)
                .filter(tab -> tab instanceof MPlaceholder && tab.isToBeRendered())
                .findFirst()
                .ifPresent(tab -> dock.activate((MPlaceholder) tab));
    }

    /** Moves the focus through the open views, forwards or backwards. */
    void cycle(int step) {
        List<MPlaceholder> tabs = dock.shown(MPlaceholder.class).stream()
                .filter(MUIElement::isToBeRendered)
                .toList();
        if (!tabs.isEmpty()) {
            dock.activate(
                    tabs.get(Math.floorMod(dock.activeTab().map(tabs::indexOf).orElse(0) + step, tabs.size())));
        }
    }

    void toggleMaximized() {
        dock.activeTab().ifPresent(tab -> {
            List<String> tags = tab.getParent().getTags();
            if (!tags.remove(IPresentationEngine.MAXIMIZED)) {
                tags.add(IPresentationEngine.MAXIMIZED);
            }
        });
    }

    void detach() {
        dock.activeTab().ifPresent(tab -> {
            Control control = (Control) tab.getWidget();
            Point corner = control.toDisplay(24, 24);
            Point size = control.getSize();
            dock.elements().detach((MPart) tab.getRef(), corner.x, corner.y, Math.max(size.x, 420), size.y);
        });
    }

    void close() {
        dock.activeTab()
                .map(tab -> (MPart) tab.getRef())
                .filter(part -> dock.parts().savePart(part, true))
                .ifPresent(dock.parts()::hidePart);
    }
}
