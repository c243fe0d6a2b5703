package org.clew.ui.population.internal;

import java.util.List;
import java.util.Locale;
import org.clew.api.maze.Point;
import org.clew.ui.mazecanvas.MazeCanvas;
import org.clew.ui.mazecanvas.Panel;
import org.clew.ui.mazecanvas.Pen;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Fonts;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.Remark;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** A training maze with a dot where each archived behaviour ends. Later ones are warmer. */
final class ArchiveMap {
    private static final int EARLY = 0x2f7de1;
    private static final int LATE = 0xe0407f;

    private final MazeCanvas canvas;
    private final Spinner number;
    private final Label total;
    private List<Census.Scatter> scatters = List.of();

    ArchiveMap(Composite tile, Site site) {
        GridLayoutFactory.fillDefaults()
                .extendedMargins(10, 6, 4, 0)
                .spacing(0, 0)
                .applyTo(tile);
        Composite row = Controls.sideRow(tile);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
        total = new Label(row, SWT.NONE);
        total.setFont(Fonts.bold());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(total);
        number = new Spinner(row, SWT.BORDER);
        number.setToolTipText("The training maze");
        number.addListener(SWT.Selection, _ -> draw());
        canvas = new MazeCanvas(tile, site);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas.control());
        new Remark(tile, site.palette()).set("Where each behaviour ends. Blue is early.");
        Popup.on(canvas.control(), canvas::addZoomTo);
        Texts.describe(canvas.control(), () -> total.getText() + " in training maze " + number.getSelection());
    }

    void show(List<Census.Scatter> shown) {
        scatters = shown;
        number.setValues(Math.clamp(number.getSelection(), 1, shown.size()), 1, shown.size(), 0, 1, 1);
        number.setVisible(shown.size() > 1);
        draw();
    }

    private void draw() {
        Census.Scatter scatter = scatters.get(Math.clamp(number.getSelection() - 1L, 0, scatters.size() - 1));
        total.setText(String.format(Locale.ROOT, "Archive of %,d", scatter.behaviours()));
        canvas.show(scatter.marks(), List.of(new Panel() {
            @Override
            public void above(Pen pen) {
                List<Point> places = scatter.places();
                for (int i = 0; i < places.size(); i++) {
                    pen.ink(Palette.mix(Palette.rgb(EARLY), Palette.rgb(LATE), (double) i / places.size()), 0.65)
                            .disc(places.get(i), pen.size(0.04, 2));
                }
            }
        }));
    }
}
