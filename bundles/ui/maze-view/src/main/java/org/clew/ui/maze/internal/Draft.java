package org.clew.ui.maze.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.clew.api.maze.Maze;

/** A maze under the pen. It keeps edits and not mazes, so a long history of a large maze costs little. */
final class Draft {
    private final Maze base;
    private final List<List<Edit>> strokes = new ArrayList<>();
    private final List<List<Edit>> undone = new ArrayList<>();
    private List<Edit> saved = List.of();
    private String name;
    private Optional<Destination> destination;

    /** A file, and the id of its format. */
    record Destination(Path file, String format) {
        String name() {
            return String.valueOf(file.getFileName());
        }
    }

    /** The draft at one moment, which another thread may make a maze of. */
    record State(Maze base, List<Edit> edits) {
        Maze maze() {
            return Edits.apply(base, edits);
        }
    }

    Draft(String name, Maze base, Optional<Destination> destination) {
        this.name = name;
        this.base = base;
        this.destination = destination;
    }

    String name() {
        return name;
    }

    Optional<Destination> destination() {
        return destination;
    }

    State state() {
        return new State(base, strokes.stream().flatMap(List::stream).toList());
    }

    /** Begins a stroke: the edits that one undo takes back. */
    void begin(Edit edit) {
        strokes.add(new ArrayList<>(List.of(edit)));
        undone.clear();
    }

    /** Goes on with the last stroke. */
    void extend(Edit edit) {
        if (strokes.isEmpty()) {
            begin(edit);
        } else {
            strokes.getLast().add(edit);
        }
    }

    boolean undo() {
        return !strokes.isEmpty() && undone.add(strokes.removeLast());
    }

    boolean redo() {
        return !undone.isEmpty() && strokes.add(undone.removeLast());
    }

    boolean isDirty() {
        return !state().edits().equals(saved);
    }

    void savedAs(Destination place, State state) {
        destination = Optional.of(place);
        name = place.name();
        saved = state.edits();
    }
}
