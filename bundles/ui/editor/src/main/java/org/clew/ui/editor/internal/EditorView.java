package org.clew.ui.editor.internal;

import java.util.Optional;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.host.Host;
import org.clew.ui.runs.RunRequest;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Edits one experiment, as a diagram with forms or as its text. */
@Component
public final class EditorView implements View {
    private final PluginRegistry plugins;
    private final Checker checker;

    @Activate
    public EditorView(@Reference Host host, @Reference PluginRegistry plugins) {
        this.plugins = plugins;
        checker = new Checker(plugins::catalog, ShippedExperiments.in(host.home()));
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of("editor", "Experiment", Icon.EXPERIMENT.url()).at(Perspective.DESIGN, Place.CENTER, 10);
    }

    @Override
    public void create(Composite parent, Site site) {
        Draft draft = new Draft(site, plugins, checker);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite header = Controls.row(parent, 2);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(12, 5).applyTo(header);
        VariantBar variants = new VariantBar(header, site, draft);
        ToolBar tabs = new ToolBar(header, SWT.FLAT | SWT.RIGHT);
        Controls.rule(parent, site.palette());

        Composite pages = new Composite(parent, SWT.NONE);
        pages.setLayout(new StackLayout());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(pages);
        DesignPage design = new DesignPage(pages, site, draft);
        SourcePage source = new SourcePage(pages, site, draft);
        Runnable showDesign = tab(tabs, "Diagram", Icon.NETWORK, design.control());
        Runnable showSource = tab(tabs, "Source", Icon.EDIT, source.control());
        showDesign.run();

        Controls.rule(parent, site.palette());
        footer(parent, site, draft);
        draft.listen(() -> {
            variants.update();
            design.update();
            source.update();
            tabs.getItem(0).setEnabled(draft.outline().isPresent());
            if (draft.outline().isEmpty() && !source.control().getVisible()) {
                showSource.run();
            }
        });
        draft.listenToCheck(() -> {
            design.markFault();
            source.markFault();
        });

        site.handle(Command.UNDO, draft::undo);
        site.handle(Command.REDO, draft::redo);
        site.action("Undo", Icon.UNDO, draft::undo);
        site.action("Redo", Icon.REDO, draft::redo);
        new DraftFile(parent, site, draft);
        Runnable onPlugins = () -> site.later(draft::refresh);
        plugins.addListener(onPlugins);
        parent.addListener(SWT.Dispose, _ -> {
            plugins.removeListener(onPlugins);
            site.select(new Source.Current(Optional.empty()));
        });
    }

    /** Returns what shows the page. */
    private static Runnable tab(ToolBar tabs, String text, Icon icon, Control page) {
        ToolItem item = new ToolItem(tabs, SWT.CHECK);
        item.setText(text);
        item.setImage(icon.image());
        Runnable show = () -> {
            for (ToolItem other : tabs.getItems()) {
                other.setSelection(other.equals(item));
            }
            ((StackLayout) page.getParent().getLayout()).topControl = page;
            page.getParent().layout();
        };
        item.addListener(SWT.Selection, _ -> {
            show.run();
            page.setFocus();
        });
        return show;
    }

    private static void footer(Composite parent, Site site, Draft draft) {
        Composite footer = Controls.row(parent, 3);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(12, 6)
                .spacing(8, 0)
                .applyTo(footer);
        footer.setBackground(site.palette().surface());
        Label icon = new Label(footer, SWT.NONE);
        icon.setImage(Icon.CHECK.image());
        Label message = Controls.paragraph(footer, "");
        ((GridData) message.getLayoutData()).verticalAlignment = SWT.CENTER;
        Button start = Controls.button(footer, "Start", () -> site.select(new RunRequest(draft.file())));
        start.setImage(Icon.PLAY.image());
        start.setToolTipText("Run the experiment as it stands, saved or not (F5)");
        draft.listenToCheck(() -> {
            Check check = draft.check();
            icon.setImage(
                    (check.equals(Check.PENDING) ? Icon.CLOCK : check.passed() ? Icon.CHECK : Icon.ERROR).image());
            message.setForeground(
                    check.passed()
                            ? site.palette().foreground()
                            : site.palette().bad());
            start.setEnabled(check.passed());
            if (Controls.setText(message, check.message())) {
                message.requestLayout();
            }
        });
    }
}
