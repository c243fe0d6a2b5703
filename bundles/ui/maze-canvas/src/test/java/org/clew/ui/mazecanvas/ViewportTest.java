package org.clew.ui.mazecanvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Point;
import org.clew.api.maze.Size;
import org.clew.engine.pictures.Landmarks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewportTest {
    private final Viewport viewport = new Viewport();

    @BeforeEach
    void showALargeMaze() {
        viewport.resize(820, 620);
        viewport.show(marks(1000));
    }

    private static Landmarks marks(int side) {
        return Landmarks.of(new Carving(new Size(side, side)).toMaze(0, 1));
    }

    @Test
    void fitsAndCentresTheWholeMaze() {
        viewport.pan(300, 300);
        assertThat(List.of(viewport.x(0), viewport.y(0), viewport.x(1000), viewport.y(1000)))
                .containsExactly(110f, 10f, 710f, 610f);
    }

    @Test
    void zoomsAboutThePointer() {
        viewport.zoom(4);
        Point under = viewport.place(600, 200);
        viewport.zoom(5, 600, 200);
        assertThat(viewport.scale()).isEqualTo(12, within(1.0));
        assertThat(viewport.place(600, 200).distanceTo(under)).isLessThan(0.1);
    }

    @Test
    void cannotLoseTheMaze() {
        viewport.zoom(1e9);
        viewport.pan(1e9, 1e9);
        assertThat(viewport.sees(new Point(0, 0), new Point(0, 0))).isTrue();
        viewport.reveal(new Point(900, 400));
        assertThat(viewport.x(900)).isBetween(0f, 820f);
        assertThat(viewport.y(400)).isBetween(0f, 620f);
    }

    @Test
    void keepsItsZoomThroughEditsButNotForAnotherSize() {
        viewport.zoom(10);
        viewport.show(marks(1000));
        assertThat(viewport.scale()).isEqualTo(6, within(1.0));
        viewport.show(marks(20));
        assertThat(viewport.scale()).isEqualTo(30);
    }
}
