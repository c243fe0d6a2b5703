package org.clew.ui.replay.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.clew.api.maze.Maze;
import org.clew.engine.analysis.Words;
import org.clew.engine.replay.Course;
import org.clew.engine.replay.NamedMaze;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** Chooses a set of mazes and one maze in it. The choice carries over to the next run, if that has such a set. */
final class CoursePicker {
    private static final String OWN = "own";

    private final Combo sets;
    private final Spinner number;
    private final Label total;
    private final Runnable changed;
    private List<Course> ofRun = List.of();
    private List<Course> own = List.of();
    private List<Course> samples = List.of();

    /** The key of the course that the user chose; empty to take the first. */
    private String chosen = "";

    CoursePicker(Composite parent, Site site, Runnable changed) {
        this.changed = changed;
        Composite row = Controls.sideRow(parent);
        GridLayoutFactory.fillDefaults().numColumns(3).applyTo(row);

        sets = new Combo(row, SWT.READ_ONLY);
        sets.setToolTipText("The set of mazes");
        GridData room = GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(60, SWT.DEFAULT)
                .minSize(60, SWT.DEFAULT)
                .create();
        sets.setLayoutData(room);
        parent.addListener(SWT.Resize, _ -> {
            room.horizontalSpan = parent.getSize().x < Transport.FULL_WIDTH ? 3 : 1;
            sets.requestLayout();
        });
        number = new Spinner(row, SWT.BORDER);
        number.setToolTipText("The maze (Page Up, Page Down)");
        number.setValues(1, 1, 1, 0, 1, 10);
        total = new Label(row, SWT.NONE);
        total.setForeground(site.palette().muted());
        sets.addListener(SWT.Selection, _ -> {
            choose(courses().get(sets.getSelectionIndex()).key());
            changed.run();
        });
        number.addListener(SWT.Selection, _ -> changed.run());
    }

    Optional<NamedMaze> maze() {
        return course().map(course -> course.get(Math.clamp(number.getSelection() - 1L, 0, course.size() - 1)));
    }

    /** Which maze this is, where the controls do not say; otherwise empty. */
    String note() {
        return course().filter(Course::hasTellingNames)
                .flatMap(_ -> maze())
                .map(maze -> "This is " + maze.name() + ".")
                .orElse("");
    }

    OptionalInt maxSteps() {
        return course().map(Course::maxSteps).orElse(OptionalInt.empty());
    }

    void setRunCourses(List<Course> courses) {
        ofRun = courses;
        fill();
    }

    void setSamples(Course course) {
        samples = List.of(course);
        fill();
        changed.run();
    }

    void showOwn(String title, List<Maze> mazes, List<Path> files) {
        own = List.of(Course.of(OWN, title, mazes, files, OptionalInt.empty()));
        choose(OWN);
        changed.run();
    }

    /** Goes to the first maze of a course, and gives whether there is such a course. */
    boolean choose(String key) {
        chosen = key;
        number.setSelection(1);
        fill();
        return course().filter(course -> course.key().equals(key)).isPresent();
    }

    void step(int mazes) {
        number.setSelection(number.getSelection() + mazes);
        changed.run();
    }

    private List<Course> courses() {
        return Stream.of(ofRun, own, samples).flatMap(List::stream).toList();
    }

    private Optional<Course> course() {
        List<Course> courses = courses();
        return courses.stream()
                .filter(course -> course.key().equals(chosen))
                .findFirst()
                .or(() -> courses.stream().findFirst());
    }

    private void fill() {
        Controls.setItems(sets, courses().stream().map(Course::title).toList());
        course().ifPresent(course -> {
            sets.select(courses().stream().map(Course::key).toList().indexOf(course.key()));
            number.setValues(Math.min(number.getSelection(), course.size()), 1, course.size(), 0, 1, 10);
            number.setEnabled(course.size() > 1);
            total.setText("of " + Words.number(course.size()));
            total.requestLayout();
        });
    }
}
