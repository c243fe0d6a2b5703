package org.clew.ui.workbench.internal;

import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.Optional;
import org.clew.ui.view.Command;
import org.clew.ui.view.View;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.renderers.swt.ToolBarManagerRenderer;
import org.eclipse.e4.ui.workbench.swt.factories.IRendererFactory;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The content of every e4 part: a frame around whichever view service has the part's id just now. */
public final class ViewPart {
    private final Composite frame;
    private final MPart part;
    private final Session session;
    private final ToolBarManager toolbar = new ToolBarManager();
    private @Nullable ViewSite site;

    @Inject
    ViewPart(Composite frame, MPart part, Session session, IRendererFactory renderers) {
        this.frame = frame;
        this.part = part;
        this.session = session;
        if (renderers.getRenderer(part.getToolbar(), null) instanceof ToolBarManagerRenderer renderer) {
            renderer.linkModelToManager(part.getToolbar(), toolbar);
            frame.addListener(SWT.Dispose, _ -> renderer.clearModelToManager(part.getToolbar(), toolbar));
        }
    }

    @PostConstruct
    void open() {
        session.views().opened(this);
        frame.addListener(SWT.Dispose, _ -> {
            session.views().closed(this);
            closeSite();
        });
        rebuild();
    }

    MPart part() {
        return part;
    }

    boolean isVisible() {
        return frame.isVisible();
    }

    Optional<Runnable> handler(Command command) {
        return site == null ? Optional.empty() : site.handler(command);
    }

    boolean isBusy() {
        return site != null && site.isBusy();
    }

    /** Builds the view afresh, or a note in its place. */
    void rebuild() {
        closeSite();
        clear();
        View view = session.views().find(Dock.viewId(part)).orElse(null);
        if (view == null) {
            note("The plugin that provides this view is not installed.");
        } else if (!build(view)) {
            closeSite();
            clear();
            note("This view failed to open. The Problems view has the details.");
        }
        toolbar.update(true);
        frame.requestLayout();
    }

    private boolean build(View view) {
        Composite body = body();
        ViewSite created = new ViewSite(session, view.info(), part, body, toolbar);
        site = created;
        created.setSubject("");
        return created.guarded(() -> {
            view.create(body, created);
            if (view.info().pinnable()) {
                created.offerPinning();
            }
        });
    }

    private Composite body() {
        Composite body = new Composite(frame, SWT.NONE);
        body.setLayout(new FillLayout());
        body.setBackground(session.theme().palette().background());
        body.setBackgroundMode(SWT.INHERIT_DEFAULT);
        body.setData("view", Dock.viewId(part));
        return body;
    }

    private void note(String text) {
        Composite body = body();
        GridLayoutFactory.swtDefaults().applyTo(body);
        Label label = new Label(body, SWT.WRAP | SWT.CENTER);
        label.setText(text);
        label.setLayoutData(new GridData(SWT.CENTER, SWT.CENTER, true, true));
    }

    private void clear() {
        toolbar.removeAll();
        for (Control child : frame.getChildren()) {
            child.dispose();
        }
    }

    private void closeSite() {
        if (site != null) {
            site.close();
            site = null;
        }
        part.setDirty(false);
    }

    @Focus
    void focus() {
        for (Control child : frame.getChildren()) {
            child.setFocus();
        }
    }
}
