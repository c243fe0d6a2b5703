package org.clew.launcher;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.ModuleConnector;

/**
 * Hands Felix the bundles that are on the launcher's class path, by OSGi Connect. They resolve and start like any other, but
 * the JVM's own loader defines their classes, and only such classes can be archived linked and with their lambdas.
 */
final class ClassPathBundles implements ModuleConnector {
    private static final String SCHEME = "connect:";

    private final List<Path> jars;

    ClassPathBundles(List<Path> jars) {
        this.jars = jars;
    }

    /** Where Felix finds a jar. One that is not on the class path is a reference, which is read in place rather than copied. */
    String location(Path jar) {
        return jars.contains(jar)
                ? SCHEME + jar
                : "reference:" + jar.toUri().toString().replace("+", "%2B");
    }

    @Override
    public Optional<ConnectModule> connect(String location) {
        return location.startsWith(SCHEME)
                ? Optional.of(() -> new ClassPathJar(Path.of(location.substring(SCHEME.length()))))
                : Optional.empty();
    }

    @Override
    public void initialize(File storage, Map<String, String> configuration) {}

    @Override
    public Optional<BundleActivator> newBundleActivator() {
        return Optional.empty();
    }
}
