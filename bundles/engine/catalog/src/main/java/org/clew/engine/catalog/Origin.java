package org.clew.engine.catalog;

import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Collectors;

/**
 * The bundle that a plugin comes from.
 *
 * @param bundle as messages name it: a built-in one's name, or the path of a user's jar
 * @param version changes whenever the code may have
 * @param builtIn whether it is part of Clew
 */
public record Origin(String bundle, String version, boolean builtIn) {
    private static final String USERS = "plugin";

    /** The location under which a user's jar is installed. The digest stands for its code. */
    public static String location(Path jar, String digest) {
        return String.join(":", USERS, digest, jar.toString());
    }

    /** People rebuild a plugin without raising its version, so the digest is part of a user's. */
    public static Origin of(String location, String name, String version) {
        String[] parts = location.split(":", 3);
        return parts[0].equals(USERS)
                ? new Origin(parts[2], version + "+" + parts[1], false)
                : new Origin(name, version, true);
    }

    /** A user's plugin also changes with the user's jars that it imports from, which have these locations. */
    public Origin withLibraries(Collection<String> locations) {
        String digests = locations.stream()
                .map(location -> location.split(":", 3))
                .filter(parts -> parts[0].equals(USERS))
                .map(parts -> "." + parts[1])
                .sorted()
                .collect(Collectors.joining());
        return new Origin(bundle, version + digests, builtIn);
    }
}
