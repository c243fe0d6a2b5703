package org.clew.ui.editor.internal;

import java.util.Comparator;
import java.util.Optional;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.host.Host;
import org.clew.ui.runs.RunRequest;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.view.ViewInfo.Perspective;
import org.clew.ui.view.ViewInfo.Place;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Fonts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The first page: how to begin, and the shipped experiments. */
@Component
public final class WelcomeView implements View {
    private final ShippedExperiments shipped;

    @Activate
    public WelcomeView(@Reference Host host) {
        shipped = ShippedExperiments.in(host.home());
    }

    @Override
    public ViewInfo info() {
        return ViewInfo.of("welcome", "Welcome", Icon.HOME.url()).at(Perspective.DESIGN, Place.CENTER, 0);
    }

    @Override
    public void create(Composite parent, Site site) {
        GridLayoutFactory.fillDefaults().margins(32, 20).spacing(0, 8).applyTo(parent);
        Controls.paragraph(parent, "Clew").setFont(Fonts.title());
        Controls.paragraph(parent, "Evolve neural maze solvers, and find out which method does it best.")
                .setForeground(site.palette().muted());

        Composite steps = Controls.row(parent, 3);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .equalWidth(true)
                .margins(0, 8)
                .spacing(12, 0)
                .applyTo(steps);
        step(
                steps,
                site,
                Icon.EXPERIMENT,
                "1. Design",
                "Open an experiment, select a stage such as Mutation, and press “Compare with…” to set another plugin"
                        + " against it.");
        step(
                steps,
                site,
                Icon.CHART,
                "2. Run",
                "Press Start. The runs use every core and the curves grow as you watch. Pause and resume at any time.");
        step(
                steps,
                site,
                Icon.COMPARE,
                "3. Compare",
                "See which did better on unseen mazes and whether that is more than chance, then replay the"
                        + " champions.");

        Composite heading = Controls.row(parent, 4);
        Label title = Controls.paragraph(heading, "Begin with a shipped experiment");
        title.setFont(Fonts.bold());
        ((GridData) title.getLayoutData()).verticalAlignment = SWT.END;
        TableViewer table = table(parent);
        Runnable open = () -> selected(table).ifPresent(file -> EditorMenus.edit(site, new Source.Shipped(file)));
        table.addOpenListener(_ -> open.run());
        Controls.button(heading, "New Experiment", () -> EditorMenus.edit(site, new Source.Blank()))
                .setImage(Icon.NEW.image());
        Controls.button(heading, "Edit a Copy", open).setImage(Icon.EDIT.image());
        Controls.button(heading, "Run It", () -> selected(table).ifPresent(file -> site.select(new RunRequest(file))))
                .setImage(Icon.PLAY.image());
        site.background("Listing the shipped experiments", shipped::all, files -> {
            table.setInput(files.stream()
                    .sorted(Comparator.comparing(file -> file.name().startsWith("examples/")))
                    .toList());
            table.getTable().select(0);
            table.getTable().requestLayout();
        });
    }

    private static void step(Composite parent, Site site, Icon icon, String title, String text) {
        Composite box = new Composite(parent, SWT.NONE);
        box.setBackground(site.palette().surface());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(box);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(14, 12)
                .spacing(8, 6)
                .applyTo(box);
        new Label(box, SWT.NONE).setImage(icon.image());
        Controls.paragraph(box, title).setFont(Fonts.bold());
        ((GridData) Controls.paragraph(box, text).getLayoutData()).horizontalSpan = 2;
    }

    private static TableViewer table(Composite parent) {
        Composite frame = new Composite(parent, SWT.NONE);
        frame.setLayout(new TableColumnLayout());
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(frame);
        TableViewer table =
                new TableViewer(frame, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER | SWT.V_SCROLL | SWT.NO_SCROLL);
        table.setContentProvider(ArrayContentProvider.getInstance());
        Controls.column(
                table, "Experiment", 1, ColumnLabelProvider.createTextProvider(file -> ((ExperimentFile) file).name()));
        Controls.column(table, "Question", 4, new ColumnLabelProvider() {
            @Override
            public String getText(Object file) {
                return ((ExperimentFile) file).headline();
            }

            @Override
            public String getToolTipText(Object file) {
                return getText(file);
            }
        });
        ColumnViewerToolTipSupport.enableFor(table);
        return table;
    }

    private static Optional<ExperimentFile> selected(TableViewer table) {
        return Optional.ofNullable(
                (ExperimentFile) table.getStructuredSelection().getFirstElement());
    }
}
