package org.clew.ui.maze.internal;

import java.util.List;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Generator;
import org.clew.api.maze.MazeSource;
import org.clew.api.maze.Size;
import org.clew.engine.catalog.Names;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.jspecify.annotations.Nullable;

/** The settings of a generated maze. */
final class GeneratorBar {
    private static final int MAX_SIDE = 2000;
    private static final int MAX_SEED = 99_999;
    private static final int USUAL_WIDTH = 20;
    private static final int USUAL_HEIGHT = 12;

    private final Composite row;
    private final Site site;
    private final InstalledPlugins plugins;
    private final Combo generator;
    private final Spinner width;
    private final Spinner height;
    private final Spinner loops;
    private final Combo endpoints;
    private final Spinner seed;
    private final Button animate;
    private @Nullable Request last;

    /** What to generate. The same settings give the same maze as {@code clew maze generate}. */
    record Request(String generator, int width, int height, int loops, Endpoints endpoints, int seed) {
        Carved carve(InstalledPlugins plugins) {
            MazeSource source = new MazeSource(
                    plugins.plugin(Generator.class, generator),
                    new Size(width, height),
                    endpoints,
                    loops / 100.0,
                    List.of());
            return Carved.generate(source, Rng.of(seed, "generate"));
        }

        String name() {
            return generator + "-" + width + "x" + height + "-" + seed;
        }
    }

    GeneratorBar(Composite parent, Site site, InstalledPlugins plugins, Runnable generate) {
        this.site = site;
        this.plugins = plugins;
        row = Controls.sideRow(parent);
        RowLayoutFactory.fillDefaults().center(true).spacing(8).applyTo(row);

        generator = new Combo(row, SWT.READ_ONLY);
        generator.setToolTipText("How the passages are carved");
        listGenerators();
        width = spinner("Size", "Width in cells", USUAL_WIDTH, 1, MAX_SIDE);
        height = spinner("×", "Height in cells", USUAL_HEIGHT, 1, MAX_SIDE);
        loops = spinner("Loops %", "The share of dead ends that are opened", 0, 0, 100);
        endpoints = new Combo(row, SWT.READ_ONLY);
        endpoints.setToolTipText("Where the start and the goal lie");
        endpoints.setItems(Stream.of(Endpoints.values())
                .map(value -> Names.hyphenate(value.name()))
                .toArray(String[]::new));
        endpoints.select(0);
        seed = spinner("Seed", "The same seed gives the same maze", 1, 0, MAX_SEED);
        animate = new Button(row, SWT.CHECK);
        animate.setText("Animate");
        animate.setToolTipText("Watch the walls fall");
        animate.setSelection(site.recall("animate").map(Boolean::parseBoolean).orElse(false));
        animate.addListener(SWT.Selection, _ -> site.remember("animate", Boolean.toString(animate.getSelection())));
        Controls.button(row, "Generate", generate);
        Stream.of(width, height, loops, seed)
                .forEach(each -> each.addListener(SWT.DefaultSelection, _ -> generate.run()));
    }

    boolean animates() {
        return animate.getSelection();
    }

    /** The settings. Asking twice for the same moves on to the next seed. */
    Request next() {
        if (request().equals(last)) {
            seed.setSelection((seed.getSelection() + 1) % (MAX_SEED + 1));
        }
        last = request();
        return last;
    }

    /** Follows the installed plugins. */
    void listGenerators() {
        Controls.setItems(generator, plugins.ids(Generator.class));
    }

    private Request request() {
        return new Request(
                generator.getText(),
                width.getSelection(),
                height.getSelection(),
                loops.getSelection(),
                Endpoints.values()[endpoints.getSelectionIndex()],
                seed.getSelection());
    }

    private Spinner spinner(String title, String tooltip, int value, int min, int max) {
        Composite pair = new Composite(row, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(6, 0).applyTo(pair);
        Label label = new Label(pair, SWT.NONE);
        label.setText(title);
        label.setForeground(site.palette().muted());
        Spinner spinner = new Spinner(pair, SWT.BORDER);
        spinner.setToolTipText(tooltip);
        spinner.setValues(value, min, max, 0, 1, 10);
        return spinner;
    }
}
