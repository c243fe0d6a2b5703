package org.clew.host;

import java.nio.file.Path;
import java.util.List;

/** The service through which the launcher offers the installation to the bundles. */
public interface Host {

    /** The installation's folder, which may be read-only. */
    Path home();

    /** The platform's usual folder for this user's settings and plugins. It may not exist yet. */
    Path userFolder();

    /** The version of Clew. */
    String version();

    /** Installs and starts the bundles of a feature, unless they run already. */
    void startFeature(String name);

    /** The command that starts another Clew like this one; arguments go after it. */
    List<String> command();
}
