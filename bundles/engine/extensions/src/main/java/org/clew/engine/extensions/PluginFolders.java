package org.clew.engine.extensions;

import java.nio.file.Path;
import java.util.List;

/**
 * The service that loads users' jars, from the user's own folder and from those named with {@code --plugins}. It loads
 * from nowhere else, so opening an experiment or its results runs no code of theirs.
 *
 * <p>A jar is copied as it is loaded. A process that does not {@link #watch}, as one that runs an experiment does not,
 * therefore keeps the versions that it began with.
 */
public interface PluginFolders {
    /** Where installed jars lie. It may not exist yet. */
    Path userFolder();

    /**
     * Loads the jars in the user's folder and in some more places, and returns when their plugins are in the catalogue.
     *
     * @param extra folders of jars, plugin projects or single jars
     * @throws BadInputException if one of them does not exist
     */
    void load(List<Path> extra);

    /** The places besides the user's folder, as absolute paths, which a child process needs too. */
    List<Path> extra();

    /** From now on follows the jars as they are added, rebuilt and removed. */
    void watch();

    /**
     * Copies a jar into the user's folder, over any of the same name, and loads it.
     *
     * @return the copy
     * @throws BadInputException if the jar cannot be used; the folder is then as it was
     */
    Path install(Path jar);

    /**
     * Deletes a jar from the user's folder and unloads it.
     *
     * @throws BadInputException if it lies elsewhere
     */
    void remove(Path jar);

    /** The jars as last seen, sorted by path. */
    List<PluginJar> jars();

    /** Calls the listener, on any thread, after each change to {@link #jars}. */
    void addListener(Runnable listener);

    void removeListener(Runnable listener);
}
