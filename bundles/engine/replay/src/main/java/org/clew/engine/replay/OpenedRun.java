package org.clew.engine.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * As much of a run as can be replayed with the installed plugins.
 *
 * @param note why the champion or the mazes are missing; empty if nothing is
 */
public record OpenedRun(Path folder, Optional<Champion> champion, List<Course> courses, String note) {}
