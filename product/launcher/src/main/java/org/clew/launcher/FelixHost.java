package org.clew.launcher;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.clew.host.Host;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;

/** Starts features in a running framework. */
final class FelixHost implements Host {
    private final Installation installation;
    private final ClassPathBundles classPath;
    private final BundleContext context;
    private final Set<String> started = new HashSet<>();

    FelixHost(Installation installation, ClassPathBundles classPath, BundleContext context) {
        this.classPath = classPath;
        this.installation = installation;
        this.context = context;
    }

    @Override
    public Path home() {
        return installation.home();
    }

    @Override
    public Path userFolder() {
        String chosen = System.getProperty("clew.user");
        if (chosen != null) {
            return Path.of(chosen);
        }
        String system = System.getProperty("os.name");
        String home = System.getProperty("user.home");
        Map<String, String> environment = System.getenv();
        if (system.startsWith("Windows")) {
            return Path.of(environment.getOrDefault("APPDATA", home), "Clew");
        }
        if (system.startsWith("Mac")) {
            return Path.of(home, "Library", "Application Support", "Clew");
        }
        String configured = environment.getOrDefault("XDG_CONFIG_HOME", "");
        return configured.isEmpty()
                ? Path.of(environment.getOrDefault("HOME", home), ".config", "clew")
                : Path.of(configured, "clew");
    }

    @Override
    public String version() {
        return Installation.VERSION;
    }

    @Override
    public List<String> command() {
        return installation.command();
    }

    @Override
    public synchronized void startFeature(String name) {
        if (started.contains(name)) {
            return;
        }
        try {
            List<Bundle> bundles = new ArrayList<>();
            for (Path jar : jars(name)) {
                // Installing it again returns the same bundle.
                bundles.add(context.installBundle(classPath.location(jar)));
            }
            // One pass of the resolver is quicker than one for each. Starting a bundle tells why it did not resolve.
            context.getBundle().adapt(FrameworkWiring.class).resolveBundles(bundles);
            for (Bundle bundle : bundles) {
                if (bundle.getHeaders("").get(Constants.FRAGMENT_HOST) == null) {
                    bundle.start(Bundle.START_TRANSIENT);
                }
            }
            started.add(name);
        } catch (BundleException | UncheckedIOException e) {
            throw new IllegalStateException("The feature '" + name + "' in " + home() + " cannot start", e);
        }
    }
}
