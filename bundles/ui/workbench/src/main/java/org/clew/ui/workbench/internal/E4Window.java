package org.clew.ui.workbench.internal;

import java.util.List;
import org.clew.ui.view.Problem;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.EclipseContextFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.services.contributions.IContributionFactory;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.di.UISynchronize;
import org.eclipse.e4.ui.internal.workbench.E4Workbench;
import org.eclipse.e4.ui.internal.workbench.swt.E4Application;
import org.eclipse.e4.ui.internal.workbench.swt.IEventLoopAdvisor;
import org.eclipse.e4.ui.internal.workbench.swt.PartRenderingEngine;
import org.eclipse.e4.ui.model.application.MAddon;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.ISaveHandler;
import org.eclipse.e4.ui.workbench.modeling.IWindowCloseHandler;
import org.eclipse.e4.ui.workbench.swt.DisplayUISynchronize;
import org.eclipse.jface.databinding.swt.DisplayRealm;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * Runs e4 on an application model. It does what Eclipse's own {@code E4Application} does, without the product, the
 * workspace lock and the CSS themes.
 */
final class E4Window {
    private final Display display;
    private final MApplication model;
    private final IEclipseContext context = E4Application.createDefaultContext();

    E4Window(Display display, MApplication model) {
        this.display = display;
        this.model = model;
        context.set(Display.class, display);
        context.set(Realm.class, DisplayRealm.getRealm(display));
        context.set(UISynchronize.class, new DisplayUISynchronize(display));
        context.set(E4Application.THEME_ID, "none");
        context.set(IWorkbench.PRESENTATION_URI_ARG, PartRenderingEngine.engineURI);
        context.set(MApplication.class, model);
        ContextInjectionFactory.setDefault(context);
        model.setContext(context);
        E4Application.initializeServices(model);
    }

    Dock dock() {
        return new Dock(model, context.get(EModelService.class));
    }

    /** Returns when the window has closed. */
    void run(Session session, Runnable onceOpen) {
        context.set(Session.class, session);
        context.set(PartRenderingEngine.EARLY_STARTUP_HOOK, onceOpen);
        context.set(IEventLoopAdvisor.class, new IEventLoopAdvisor() {
            @Override
            public void eventLoopIdle(Display idle) {
                idle.sleep();
            }

            @Override
            public void eventLoopException(Throwable exception) {
                session.report(Problem.of(Session.WORKBENCH, exception));
            }
        });
        for (MAddon addon : model.getAddons()) {
            IEclipseContext own = EclipseContextFactory.create();
            own.set(MAddon.class, addon);
            addon.setObject(context.get(IContributionFactory.class).create(addon.getContributionURI(), context, own));
        }
        watch(session);
        E4Workbench workbench = new E4Workbench(model, context);
        workbench.createAndRunUI(model);
        workbench.close();
    }

    private void watch(Session session) {
        IEventBroker events = context.get(IEventBroker.class);
        events.subscribe(UIEvents.UIElement.TOPIC_WIDGET, event -> {
            Object element = event.getProperty(UIEvents.EventTags.ELEMENT);
            Object widget = event.getProperty(UIEvents.EventTags.NEW_VALUE);
            if (element instanceof MPartStack stack && widget instanceof CTabFolder folder) {
                FlatTabs.install(folder, session.theme(), () -> session.dock().isActive(stack));
            } else if (element instanceof MWindow window && widget instanceof Shell shell) {
                dress(window, shell, session);
            }
        });
        // A view that comes into sight catches up with the selection.
        for (String topic : List.of(
                UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT,
                UIEvents.UIElement.TOPIC_VISIBLE,
                UIEvents.UILifeCycle.ACTIVATE)) {
            events.subscribe(
                    topic,
                    _ -> session.later(() -> {
                        session.selection().offer();
                        session.dock().redrawTabs();
                    }));
        }
    }

    private void dress(MWindow window, Shell shell, Session session) {
        boolean isMain = model.getChildren().contains(window);
        shell.setBackground(session.theme().palette().surface());
        if (isMain) {
            session.menus().attach(shell);
        }
        // The renderer sets its own handlers just after it has made the shell.
        display.asyncExec(() -> {
            if (!shell.isDisposed()) {
                window.getContext().set(ISaveHandler.class, new SavePrompt());
                if (isMain) {
                    window.getContext().set(IWindowCloseHandler.class, _ -> session.mayExit());
                }
            }
        });
    }
}
