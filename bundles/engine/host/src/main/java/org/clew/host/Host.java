package org.clew.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The service through which the launcher offers the installation to the bundles. */
public interface Host {

    /** The installation's folder, which may be read-only. */
    Path home();

    /** The platform's usual folder for this user's settings and plugins. It may not exist yet. */
    Path userFolder();

    /** The version of Clew. */
    String version();

    /** The jars of a feature, in the order in which they start. */
    default List<Path> jars(String feature) {
        try {
            return Arrays.stream(Files.readString(home().resolve("features/" + feature + ".txt"))
                            .strip()
                            .split(","))
                    .filter(name -> !name.isEmpty())
                    .map(home()::resolve)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Installs and starts the bundles of a feature, unless they run already. */
    void startFeature(String name);

    /** The command that starts another Clew like this one; arguments go after it. */
    List<String> command();
}
