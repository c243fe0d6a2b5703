package org.clew.ui.workbench.internal;

import org.eclipse.e4.ui.internal.workbench.swt.AbstractPartRenderer;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/**
 * Gives the focus back to the active view whenever the active window is left without one, as when the control that had
 * it is hidden or disposed. On GTK such a window gets no key events, so no shortcut would work.
 */
final class FocusKeeper {
    private final Session session;
    private boolean isDue;

    private FocusKeeper(Session session) {
        this.session = session;
    }

    static void install(Session session) {
        FocusKeeper keeper = new FocusKeeper(session);
        for (int type : new int[] {SWT.Activate, SWT.FocusOut, SWT.Dispose}) {
            session.display().addFilter(type, _ -> keeper.checkSoon());
        }
        session.selection().listen(keeper::checkSoon);
    }

    private void checkSoon() {
        if (!isDue) {
            isDue = true;
            session.later(this::check);
        }
    }

    private void check() {
        Shell shell = session.display().getActiveShell();
        if (shell != null
                && shell.getData(AbstractPartRenderer.OWNING_ME) instanceof MWindow
                && session.display().getFocusControl() == null) {
            session.dock()
                    .activeTab()
                    .map(MPlaceholder::getWidget)
                    .filter(widget -> widget instanceof Control view
                            && view.isVisible()
                            && view.getShell().equals(shell))
                    .map(Control.class::cast)
                    .orElse(shell)
                    .forceFocus();
        }
        isDue = false;
    }
}
