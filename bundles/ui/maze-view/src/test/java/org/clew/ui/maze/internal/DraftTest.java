package org.clew.ui.maze.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Generator;
import org.clew.api.maze.Heading;
import org.clew.api.maze.MazeSource;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.engine.pictures.Landmarks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTest {
    private static final Size SIZE = new Size(3, 2);
    private static final CellMaze CLOSED = new Carving(SIZE).toMaze(0, 5);

    private final Draft draft = new Draft("test", CLOSED, Optional.empty());

    private CellMaze maze() {
        return (CellMaze) draft.state().maze();
    }

    private Optional<Edit.Wall> near(double x, double y) {
        return new EditTargets(Landmarks.of(maze())).wallNear(new Point((float) x, (float) y));
    }

    @Test
    void aClickNearAWallTogglesIt() {
        draft.begin(near(1.1, 0.5).orElseThrow());
        draft.begin(near(2.4, 0.9).orElseThrow());
        Carving expected = new Carving(SIZE);
        expected.open(0, Heading.RIGHT);
        expected.open(2, Heading.DOWN);
        assertThat(maze()).isEqualTo(expected.toMaze(0, 5));
        draft.begin(near(0.9, 0.6).orElseThrow());
        assertThat(maze().isOpen(1, Heading.LEFT)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0.05,0.5", "2.95,0.5", "1.5,0", "1.5,2", "1.5,0.5", "1,-0.5", "1,2.5", "-3,1"})
    void theBorderTheOutsideAndACellsMiddleHaveNoWallToToggle(double x, double y) {
        assertThat(near(x, y)).isEmpty();
    }

    @Test
    void undoTakesBackAWholeStrokeAndKnowsWhatIsSaved() {
        draft.begin(near(1, 0.5).orElseThrow());
        draft.extend(near(2, 0.5).orElseThrow());
        CellMaze edited = maze();
        assertThat(draft.isDirty()).isTrue();
        draft.savedAs(new Draft.Destination(Path.of("a.txt"), "any"), draft.state());
        assertThat(draft.isDirty()).isFalse();
        assertThat(draft.undo()).isTrue();
        assertThat(maze()).isEqualTo(CLOSED);
        assertThat(draft.isDirty()).isTrue();
        assertThat(draft.undo()).isFalse();
        assertThat(draft.redo()).isTrue();
        assertThat(maze()).isEqualTo(edited);
        assertThat(draft.isDirty()).isFalse();
    }

    @Test
    void theStartAndTheGoalsNeverMeet() {
        draft.begin(new Edit.Start(new Point(2.5f, 1.5f)));
        draft.begin(new Edit.Goals(List.of(new Point(0.5f, 0.5f))));
        draft.begin(new Edit.Goals(List.of()));
        assertThat(maze()).isEqualTo(CLOSED);
        draft.begin(new EditTargets(Landmarks.of(CLOSED)).toggleGoal(new Point(1.5f, 0.5f)));
        assertThat(maze().goals()).containsExactly(1, 5);
    }

    @Test
    void editsFreeSegments() {
        SegmentMaze.Wall old = new SegmentMaze.Wall(new Point(0, 0), new Point(100, 0));
        SegmentMaze.Wall drawn = new SegmentMaze.Wall(new Point(0, 50), new Point(30, 70));
        SegmentMaze maze = new SegmentMaze(List.of(old), new Point(10, 10), 45, new Point(90, 90));
        Edit erase =
                new EditTargets(Landmarks.of(maze)).wallNear(new Point(40, 1)).orElseThrow();
        assertThat(Edits.apply(maze, List.of(erase, new Edit.Wall(drawn, true), new Edit.Start(new Point(5, 6)))))
                .isEqualTo(new SegmentMaze(List.of(drawn), new Point(5, 6), 45, new Point(90, 90)));
    }

    @Test
    void aCarvingPlaysBackWallByWall() {
        Generator snake = (carving, _) -> {
            carving.open(0, Heading.RIGHT);
            carving.open(2, Heading.LEFT);
        };
        Carved carved =
                Carved.generate(new MazeSource(snake, new Size(3, 1), Endpoints.DIAGONAL, 0, List.of()), Rng.of(1));
        assertThat(carved.after(1).openings()).containsExactly(2, 8, 0);
        assertThat(carved.after(carved.walls())).isEqualTo(carved.maze());
    }
}
