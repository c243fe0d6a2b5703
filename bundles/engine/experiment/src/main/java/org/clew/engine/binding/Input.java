package org.clew.engine.binding;

import java.nio.file.Path;
import java.util.List;

/**
 * A file or folder that a document names, and what it holds.
 *
 * @param meaning a hash of what was read, which does not change with line ends or names
 */
public record Input(String typed, List<Item> items, String meaning) {

    /** One file, and the maze or the stored genome in it. */
    public record Item(Path file, byte[] content, Object value) {}
}
