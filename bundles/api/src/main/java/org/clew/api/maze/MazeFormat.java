package org.clew.api.maze;

import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.Kind;

/** Reads and writes one kind of maze file. */
@Kind("maze-format")
public interface MazeFormat {

    /** The usual ending of a file's name, without the dot. Reading never depends on it. */
    String extension();

    /** Whether the content is meant to be in this format, even if it is damaged. */
    boolean recognises(byte[] content);

    /**
     * Reads content that it recognises.
     *
     * @throws BadInputException naming the place in the file and the mend
     */
    Maze read(byte[] content);

    /** Reads the content if it recognises it. A format may override this to do the work that both need once. */
    default Optional<Maze> readIfRecognised(byte[] content) {
        return recognises(content) ? Optional.of(read(content)) : Optional.empty();
    }

    /**
     * Writes a maze so that {@link #read} gives an equal one.
     *
     * @throws BadInputException if the format cannot hold this maze
     */
    byte[] write(Maze maze);
}
