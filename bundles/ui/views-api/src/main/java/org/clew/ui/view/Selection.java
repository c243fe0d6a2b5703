package org.clew.ui.view;

import java.nio.file.Path;
import java.util.List;

/** The values that the built-in views select and follow. */
public sealed interface Selection {

    /** What to chart or compare: any mix of results folders, configurations' folders and runs' folders; none while what is chosen is only queued. */
    record Results(List<Path> folders) implements Selection {
        public Results {
            folders = List.copyOf(folders);
        }
    }

    /** One run, by its folder. It may still be under way, or not have begun and have no files yet. */
    record Run(Path folder) implements Selection {}

    /** A request to open an experiment file or a results folder, as from the command line or the File menu. */
    record Opened(Path path) implements Selection {}
}
