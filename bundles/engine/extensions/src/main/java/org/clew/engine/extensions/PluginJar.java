package org.clew.engine.extensions;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A jar in a plugin folder.
 *
 * @param fault why it is not in use, and the mend
 */
public record PluginJar(Path file, Optional<String> fault) {
    /** The fault as a sentence that names the jar. */
    public Optional<String> problem() {
        return fault.map(reason -> file + " is left out because " + reason + ".");
    }
}
