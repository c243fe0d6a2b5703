package org.clew.ui.workbench.internal;

import java.util.function.BooleanSupplier;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.MainWindow;
import org.clew.ui.view.MenuEntry;
import org.eclipse.swt.widgets.Shell;

/** The workbench as a contribution sees it. */
final class WindowSite extends Scope implements MainWindow {

    private WindowSite(Session session) {
        super(session, Session.WORKBENCH);
    }

    /** Returns what stops the contribution. */
    static Runnable start(Session session, Contribution contribution) {
        WindowSite site = new WindowSite(session);
        site.guarded(() -> contribution.start(site));
        return site::close;
    }

    @Override
    boolean isAwake() {
        return true;
    }

    @Override
    boolean isPinned() {
        return false;
    }

    @Override
    public Shell shell() {
        return session.dock().shell();
    }

    @Override
    public void add(MenuEntry entry) {
        onClose(session.menus().add(Menus.Item.of(entry)));
    }

    @Override
    public void beforeExit(BooleanSupplier mayExit) {
        session.exitGuards().add(mayExit);
        onClose(() -> session.exitGuards().remove(mayExit));
    }

    @Override
    public void setActivity(String text, double done) {
        session.statusLine().showActivity(text, done);
    }
}
