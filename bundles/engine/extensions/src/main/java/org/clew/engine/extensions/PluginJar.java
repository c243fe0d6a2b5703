package org.clew.engine.extensions;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A jar in a plugin folder.
 *
 * @param problem why it is not in use, and the mend
 */
public record PluginJar(Path file, Optional<String> problem) {}
