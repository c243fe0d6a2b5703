package org.clew.ui.mazecanvas;

import java.awt.geom.Rectangle2D;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.SegmentMaze;
import org.clew.engine.pictures.Landmarks;
import org.clew.engine.pictures.MazePicture;
import org.clew.ui.view.Palette;
import org.clew.ui.widgets.Texts;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Paints the maze itself, and a panel's drawings in their places between its layers. */
final class Scenery {
    private final WallTiles tiles = new WallTiles();

    void paint(Pen pen, Landmarks marks, Panel panel) {
        Palette palette = pen.palette();
        Viewport viewport = pen.viewport();
        Rectangle2D bounds = marks.bounds();
        Rectangle floor = new Rectangle(
                (int) viewport.x(bounds.getX()),
                (int) viewport.y(bounds.getY()),
                (int) (bounds.getWidth() * viewport.scale()),
                (int) (bounds.getHeight() * viewport.scale()));
        if (marks.maze() instanceof CellMaze) {
            pen.ink(palette.tint(palette.surface(), 0.6), 1)
                    .gc()
                    .fillRectangle(floor.intersection(new Rectangle(0, 0, viewport.width(), viewport.height())));
        }
        panel.beneath(pen);
        Color wall = palette.tint(palette.foreground(), palette.dark() ? 0.62 : 0.82);
        pen.ink(wall, 1);
        switch (marks.maze()) {
            case CellMaze cells -> tiles.paint(pen.gc(), cells, viewport, wall);
            case SegmentMaze segments ->
                segments.walls().forEach(each -> pen.line(each.from(), each.to(), Math.min(5, pen.size(0.12, 2))));
        }
        pen.ink(Palette.rgb(MazePicture.GOAL), 1);
        marks.goals().forEach(goal -> pen.square(goal, pen.size(0.5, 7)));
        pen.ink(Palette.rgb(MazePicture.START), 1).disc(marks.start(), pen.size(0.26, 4));
        panel.above(pen);
        pen.ink(palette.foreground(), 1);
    }

    /** Centred over the maze, and as wide as it unless the words need more. The remark gives way to the name. */
    static void caption(Pen pen, Landmarks marks, Panel.Caption caption, int height) {
        GC gc = pen.gc();
        int dot = height / 3;
        int nameWidth = gc.stringExtent(caption.name()).x;
        int needed = 4 * dot + nameWidth + gc.stringExtent(caption.remark()).x;
        int width = Math.min(pen.viewport().width() - 2 * dot, Math.max(needed, (int)
                (marks.bounds().getWidth() * pen.viewport().scale())));
        int left = (pen.viewport().width() - width) / 2;
        int slack = Math.max(0, (int) pen.viewport().y(marks.bounds().getY()) - Viewport.MARGIN);
        int top = slack - gc.getFontMetrics().getHeight();
        // Cut to its first word, since half a number would mislead.
        boolean fits = gc.stringExtent(caption.remark()).x <= width - 4 * dot - Math.min(nameWidth, width / 3);
        String remark = fits ? caption.remark() : caption.remark().replaceFirst("[,;]? .*", "");
        int remarkWidth = gc.stringExtent(remark).x;
        pen.ink(caption.colour(), 1);
        gc.fillOval(left, top + (gc.getFontMetrics().getHeight() - dot) / 2 + 2, dot, dot);
        pen.ink(pen.palette().foreground(), 1);
        gc.drawString(Texts.fit(gc, caption.name(), width - 3 * dot - remarkWidth), left + dot * 7 / 4, top + 2, true);
        pen.ink(caption.remarkColour(), 1);
        gc.drawString(remark, left + width - remarkWidth, top + 2, true);
    }

    void dispose() {
        tiles.clear();
    }
}
