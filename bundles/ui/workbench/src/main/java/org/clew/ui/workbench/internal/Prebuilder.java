package org.clew.ui.workbench.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.ui.view.ViewInfo.Perspective;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.advanced.MPerspective;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/**
 * Builds the Run perspective out of sight once the window is up: its front views one at a time, and then their stacks. The
 * first Start would otherwise hold the UI thread for all of that together.
 */
final class Prebuilder {
    private static final int FIRST_MILLISECONDS = 500;
    private static final int PAUSE_MILLISECONDS = 100;

    private final Dock dock;
    private final Shell shell;
    private final IEclipseContext context;
    private final IPresentationEngine engine;

    private Prebuilder(Dock dock) {
        this.dock = dock;
        shell = dock.shell();
        context =
                dock.elements().getTopLevelWindowFor(dock.find(Perspective.RUN)).getContext();
        engine = context.get(IPresentationEngine.class);
    }

    static void start(Session session) {
        session.display().timerExec(FIRST_MILLISECONDS, new Prebuilder(session.dock())::step);
    }

    private void step() {
        MPerspective run = dock.find(Perspective.RUN);
        if (shell.isDisposed() || run.getWidget() != null || !standsApart(run)) {
            return;
        }
        Optional<MPlaceholder> next = tabs(run)
                .filter(tab -> tab.equals(tab.getParent().getSelectedElement())
                        && tab.getRef().getWidget() == null)
                .findFirst();
        if (next.isEmpty() && engine.createGui(run) instanceof Control built) {
            built.setVisible(false);
            built.getParent().layout();
        } else if (next.isPresent() && build(next.get())) {
            shell.getDisplay().timerExec(PAUSE_MILLISECONDS, this::step);
        }
    }

    /** Building it must not take a view from the perspective in sight, or bring up a window or a minimised stack. */
    private boolean standsApart(MPerspective run) {
        List<MUIElement> inSight = dock.shown(MPlaceholder.class).stream()
                .map(MPlaceholder::getRef)
                .toList();
        return run.getWindows().isEmpty()
                && tabs(run)
                        .noneMatch(tab -> inSight.contains(tab.getRef())
                                || !tab.getParent().isVisible());
    }

    /** e4 moves a part that is built already to wherever it is shown. */
    private boolean build(MPlaceholder tab) {
        Composite store = new Composite(shell, SWT.NONE);
        store.setVisible(false);
        MPart part = (MPart) tab.getRef();
        part.setCurSharedRef(tab);
        if (engine.createGui(part, store, context) == null) {
            return false;
        }
        // It makes a toolbar only with its part, and has found no stack for this one.
        engine.createGui(part.getToolbar(), store, part.getContext());
        part.getToolbar().setVisible(false);
        return true;
    }

    private Stream<MPlaceholder> tabs(MPerspective perspective) {
        return dock.elements().findElements(perspective, null, MPlaceholder.class).stream()
                .filter(MUIElement::isToBeRendered);
    }
}
