package org.clew.ui.editor.internal;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.clew.ui.editor.internal.model.Outline;
import org.clew.ui.editor.internal.model.Stage;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Outlines;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The pipeline from top to bottom, with the parts of each stage fanned out beside it. */
final class Diagram {
    private static final int MARGIN = 12;
    private static final int GUTTER = 44;
    private static final int WIDEST = 330;
    private static final int LEAST_GAP = 13;
    private static final int MOST_GAP = 46;
    private static final int PART_GAP = 6;

    private final Site site;
    private final StageActions actions;
    private final ScrolledComposite scroller;
    private final Composite canvas;
    private final Map<List<String>, Card> cards = new LinkedHashMap<>();
    private List<Stage> stages = List.of();

    Diagram(Composite parent, Site site, StageActions actions) {
        this.site = site;
        this.actions = actions;
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        scroller.setBackground(site.palette().surface());
        canvas = new Composite(scroller, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(site.palette().surface());
        scroller.setContent(canvas);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.getVerticalBar().setIncrement(24);
        scroller.addListener(SWT.Resize, _ -> arrange());
        canvas.addPaintListener(event -> paintLinks(event.gc));
    }

    void show(Outline outline, Stage selected, Optional<Stage> faulty) {
        stages = outline.stages();
        List<List<String>> keys = outline.walk().map(Stage::keys).toList();
        boolean isReshaped = !keys.equals(List.copyOf(cards.keySet()));
        Map<List<String>, Card> old = new HashMap<>(cards);
        cards.clear();
        outline.walk().forEach(stage -> {
            Card card = Objects.requireNonNullElseGet(
                    old.remove(stage.keys()), () -> new Card(canvas, site, actions, stage));
            card.show(
                    stage,
                    new Card.Marks(
                            !stages.contains(stage),
                            stage.equals(selected),
                            stage.hasFault() || faulty.equals(Optional.of(stage)),
                            outline.changes(stage)),
                    actions.draft().saved().name());
            cards.put(stage.keys(), card);
        });
        old.values().forEach(card -> card.control().dispose());
        if (isReshaped) {
            canvas.setTabList(cards.values().stream().map(Card::control).toArray(Control[]::new));
            arrange();
        }
    }

    private void arrange() {
        Rectangle area = scroller.getClientArea();
        if (stages.isEmpty() || area.width == 0) {
            return;
        }
        int width = Math.clamp((area.width - 2 * MARGIN - GUTTER) / 2, 90, WIDEST);
        int left = Math.max(MARGIN, (area.width - 2 * width - GUTTER) / 2);
        int height = card(stages.getFirst()).height();
        int gap = Math.clamp(
                (area.height - 2 * MARGIN - stages.size() * height) / (stages.size() - 1), LEAST_GAP, MOST_GAP);
        int y = MARGIN;
        for (Stage stage : stages) {
            card(stage).control().setBounds(left, y, width, height);
            y += height + gap;
        }
        int bottom =
                Math.max(y - gap, arrangeParts(left + width + GUTTER, width, Math.max(y - gap, area.height - MARGIN)));
        scroller.setMinHeight(bottom + MARGIN);
        canvas.redraw();
    }

    /** Centres each stage's parts on it, then moves them up to end above the floor and down to clear each other. */
    private int arrangeParts(int x, int width, int floor) {
        int[] tops = new int[stages.size()];
        int limit = floor + PART_GAP;
        for (int i = stages.size() - 1; i >= 0; i--) {
            int extent = stages.get(i).parts().stream()
                    .mapToInt(part -> card(part).height() + PART_GAP)
                    .sum();
            tops[i] = Math.min(middle(stages.get(i)) - (extent - PART_GAP) / 2, limit - extent);
            limit = extent == 0 ? limit : tops[i] - PART_GAP;
        }
        int y = MARGIN;
        for (int i = 0; i < stages.size(); i++) {
            y = stages.get(i).parts().isEmpty() ? y : Math.max(y, tops[i]);
            for (Stage part : stages.get(i).parts()) {
                card(part).control().setBounds(x, y, width, card(part).height());
                y += card(part).height() + PART_GAP;
            }
        }
        return y - PART_GAP;
    }

    private void paintLinks(GC gc) {
        gc.setAntialias(SWT.ON);
        gc.setForeground(site.palette().muted());
        gc.setBackground(site.palette().muted());
        for (int i = 0; i < stages.size(); i++) {
            Rectangle from = bounds(stages.get(i));
            // The first box holds the experiment's own settings, and is no step of the pipeline.
            if (i > 0 && i + 1 < stages.size()) {
                int x = from.x + from.width / 2;
                int tip = bounds(stages.get(i + 1)).y - 1;
                gc.drawLine(x, from.y + from.height, x, tip - 6);
                gc.fillPolygon(new int[] {x - 4, tip - 7, x + 5, tip - 7, x + 1, tip, x, tip});
            }
            for (Stage part : stages.get(i).parts()) {
                int start = from.x + from.width;
                int y = middle(stages.get(i));
                Outlines.stroke(gc, 1, curve -> {
                    curve.moveTo(start, y);
                    curve.cubicTo(
                            start + GUTTER * 0.6f,
                            y,
                            start + GUTTER * 0.4f,
                            middle(part),
                            start + GUTTER,
                            middle(part));
                });
            }
        }
    }

    private Card card(Stage stage) {
        return requireNonNull(cards.get(stage.keys()));
    }

    private Rectangle bounds(Stage stage) {
        return card(stage).control().getBounds();
    }

    private int middle(Stage stage) {
        return bounds(stage).y + bounds(stage).height / 2;
    }
}
