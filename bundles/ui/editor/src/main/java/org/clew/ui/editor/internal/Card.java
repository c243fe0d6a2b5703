package org.clew.ui.editor.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.clew.engine.analysis.Words;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.document.Node;
import org.clew.ui.editor.internal.model.Edits;
import org.clew.ui.editor.internal.model.Field;
import org.clew.ui.editor.internal.model.Stage;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Fonts;
import org.clew.ui.widgets.Keys;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** One stage in the diagram. A click or the focus selects it; its arrow, or Enter, offers the plugins that fit. */
final class Card {
    private static final int PADDING = 10;
    private static final int ARROW = 28;
    private static final Map<String, Icon> ICONS = Map.of(
            "",
            Icon.EXPERIMENT,
            "training",
            Icon.MAZE,
            "world",
            Icon.REPLAY,
            "architecture",
            Icon.NETWORK,
            "objective",
            Icon.FLAG,
            "algorithm",
            Icon.POPULATION,
            "tests",
            Icon.CHECK);

    /** @param isVaried whether the variant that is shown changes it */
    record Marks(boolean isPart, boolean isSelected, boolean isFaulty, boolean isVaried) {}

    private final Site site;
    private final Canvas canvas;
    private final int line;
    private Stage stage;
    private String fileName = "";
    private Marks marks = new Marks(false, false, false, false);
    private boolean isDropTarget;

    Card(Composite parent, Site site, StageActions actions, Stage first) {
        this.site = site;
        this.stage = first;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(site.palette().surface());
        GC gc = new GC(canvas);
        line = gc.getFontMetrics().getHeight();
        gc.dispose();
        Texts.describe(
                canvas,
                () -> (stage.caption() + ": " + title() + " " + digest()).strip()
                        + (isDropTarget ? " (drop here)" : ""));
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.FocusIn, _ -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, _ -> canvas.redraw());
        Popup.on(canvas, menu -> actions.addChoicesTo(menu, stage));
        Runnable offer = () -> stage.slot().ifPresent(_ -> Popup.dropDown(canvas));
        canvas.addListener(SWT.MouseDown, event -> {
            canvas.setFocus();
            actions.selector().accept(stage.path());
            if (event.button == 1 && event.x > canvas.getSize().x - ARROW) {
                offer.run();
            }
        });
        Keys.listen(canvas, event -> {
            switch (event.keyCode) {
                case SWT.CR, SWT.KEYPAD_CR -> offer.run();
                case SWT.SPACE -> actions.selector().accept(stage.path());
                case SWT.ARROW_DOWN, SWT.ARROW_UP -> step(event.keyCode == SWT.ARROW_DOWN ? 1 : -1);
                default -> {}
            }
        });
        acceptDrops(actions);
    }

    Control control() {
        return canvas;
    }

    int height() {
        return marks.isPart() ? 2 * line + 12 : 3 * line + 8;
    }

    /** An experiment that gives no name goes by that of its file. */
    void show(Stage now, Marks marked, String nameOfFile) {
        if (!now.equals(stage) || !marked.equals(marks) || !nameOfFile.equals(fileName)) {
            fileName = nameOfFile;
            stage = now;
            marks = marked;
            canvas.redraw();
        }
    }

    private void step(int direction) {
        List<Control> order = List.of(canvas.getParent().getTabList());
        Control next = order.get(Math.floorMod(order.indexOf(canvas) + direction, order.size()));
        next.setFocus();
        Event space = new Event();
        space.keyCode = SWT.SPACE;
        next.notifyListeners(SWT.KeyDown, space);
    }

    private void acceptDrops(StageActions actions) {
        DropTarget target = new DropTarget(canvas, DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(LocalSelectionTransfer.getTransfer());
        for (int type : new int[] {DND.DragEnter, DND.DragOver, DND.DragOperationChanged, DND.DragLeave}) {
            target.addListener(type, event -> {
                isDropTarget = type != DND.DragLeave && dragged().isPresent();
                event.detail = dragged().isPresent() ? DND.DROP_COPY : DND.DROP_NONE;
                canvas.redraw();
            });
        }
        target.addListener(DND.Drop, _ -> dragged().ifPresent(plugin -> actions.choose(stage, plugin)));
    }

    /** The plugin that is being dragged, if it fits here. */
    private Optional<PluginInfo> dragged() {
        return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection selection
                        && selection.getFirstElement() instanceof PluginInfo plugin
                ? stage.slot().filter(slot -> slot.fitting().contains(plugin)).map(_ -> plugin)
                : Optional.empty();
    }

    private String title() {
        if (stage.keys().isEmpty()) {
            return stage.fields().getFirst().given() instanceof Node.Scalar name ? name.text() : fileName;
        }
        if (stage.path().equals("tests")) {
            return Words.count(
                    stage.parts().stream().filter(StageForm::isTestSet).count(), "set");
        }
        return stage.slot().map(Stage.Slot::id).orElse("");
    }

    private String digest() {
        return stage.digest(stage.keys().isEmpty() ? field -> Edits.canVary(field.keys()) : _ -> true);
    }

    private void paint(GC gc) {
        Palette palette = site.palette();
        Point size = canvas.getSize();
        boolean isLit = marks.isSelected() || isDropTarget;
        Color edge = isDropTarget
                ? palette.good()
                : marks.isFaulty() ? palette.bad() : isLit ? palette.accent() : palette.border();
        gc.setAntialias(SWT.ON);
        gc.setBackground(edge);
        gc.fillRoundRectangle(0, 0, size.x, size.y, 12, 12);
        int rim = isLit || canvas.isFocusControl() ? 2 : 1;
        gc.setBackground(isLit ? palette.tint(edge, 0.09) : palette.background());
        gc.fillRoundRectangle(rim, rim, size.x - 2 * rim, size.y - 2 * rim, 12 - 2 * rim, 12 - 2 * rim);

        String remark = (marks.isVaried() ? " · in this variant" : "")
                + (stage.fields().stream().anyMatch(Field::isSwept) ? " · swept" : "");
        int x = PADDING;
        Icon icon = marks.isFaulty() ? Icon.ERROR : ICONS.get(stage.path());
        if (icon != null) {
            gc.drawImage(icon.image(), x, size.y / 2 - 8);
            x += 16 + PADDING;
        }
        int width = size.x - x - (stage.slot().isPresent() ? ARROW - 4 : PADDING);
        int y = !marks.isPart() && digest().isEmpty() ? 4 + line / 2 : marks.isPart() ? 6 : 5;
        text(
                gc,
                stage.caption() + remark,
                Fonts.small(),
                remark.isEmpty() ? palette.muted() : palette.accent(),
                new Rectangle(x, y, width, line));
        boolean isUntitled = title().isEmpty();
        text(
                gc,
                isUntitled ? digest() : title(),
                isUntitled ? canvas.getFont() : Fonts.bold(),
                palette.foreground(),
                new Rectangle(x, y + line - 1, width, line));
        if (!marks.isPart()) {
            text(
                    gc,
                    digest(),
                    Fonts.small(),
                    palette.muted(),
                    new Rectangle(x, y + 2 * line, size.x - x - PADDING, line));
        }
        if (stage.slot().isPresent()) {
            gc.setForeground(palette.muted());
            gc.drawPolyline(
                    new int[] {size.x - 20, size.y / 2 - 3, size.x - 16, size.y / 2 + 1, size.x - 12, size.y / 2 - 3});
        }
    }

    private static void text(GC gc, String text, Font font, Color colour, Rectangle box) {
        gc.setFont(font);
        gc.setForeground(colour);
        gc.drawString(Texts.fit(gc, text, box.width), box.x, box.y, true);
    }
}
