package org.clew.ui.view;

/** The commands of the File and Edit menus that the active view carries out. */
public enum Command {
    /** Saves, by {@link Site#background} if it takes I/O, and then clears the dirty mark. */
    SAVE,
    SAVE_AS,
    UNDO,
    REDO,
    COPY
}
