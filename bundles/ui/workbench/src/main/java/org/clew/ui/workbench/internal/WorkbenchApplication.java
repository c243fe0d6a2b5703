package org.clew.ui.workbench.internal;

import java.nio.file.Path;
import java.util.List;
import org.clew.host.Application;
import org.clew.host.Host;
import org.clew.ui.view.Contribution;
import org.clew.ui.view.Selection;
import org.clew.ui.view.View;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.jface.databinding.swt.DisplayRealm;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.log.LogReaderService;

/** Opens the window, on an experiment file or a results folder if one is given, and returns when it closes. */
@Component(property = "name=workbench")
public final class WorkbenchApplication implements Application {
    private final BundleContext bundle;
    private final Host host;
    private final LogReaderService log;

    @Activate
    public WorkbenchApplication(BundleContext bundle, @Reference Host host, @Reference LogReaderService log) {
        this.bundle = bundle;
        this.host = host;
        this.log = log;
    }

    @Override
    public int run(List<String> arguments) {
        Display display = Desktop.connect(bundle);
        try {
            Realm.runWithDefault(DisplayRealm.getRealm(display), () -> open(display, arguments));
        } finally {
            display.dispose();
        }
        return 0;
    }

    private void open(Display display, List<String> arguments) {
        LayoutFile file = new LayoutFile(host.userFolder().resolve("layout-1.xmi"));
        MApplication model = file.load()
                .orElseGet(
                        () -> DefaultLayout.create(display.getPrimaryMonitor().getClientArea()));
        E4Window window = new E4Window(display, model);
        Session session = new Session(display, model, window.dock());
        LoggedErrors.relay(log, session);
        FocusKeeper.install(session);
        StandardMenus.addTo(session, host.version());
        Services.track(bundle, View.class, session, session.views()::add);
        session.dock().selectFirstTabs();
        // Logging out, and Quit on macOS, ask the display to close rather than the window.
        display.addListener(SWT.Close, event -> {
            Shell shell = session.dock().shell();
            if (shell != null) {
                shell.close();
                event.doit = shell.isDisposed();
            }
        });
        window.run(session, () -> {
            Services.track(
                    bundle, Contribution.class, session, contribution -> WindowSite.start(session, contribution));
            new ActiveView(session.dock()).focusCentre();
            Prebuilder.start(session);
            for (String argument : arguments) {
                session.selection()
                        .select(
                                new Selection.Opened(
                                        Path.of(argument).toAbsolutePath().normalize()),
                                null);
            }
        });
        file.save(model);
    }
}
