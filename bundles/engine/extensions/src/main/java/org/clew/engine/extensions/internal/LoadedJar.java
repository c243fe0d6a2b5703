package org.clew.engine.extensions.internal;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Origin;
import org.clew.engine.extensions.PluginJar;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;

/** One version of a user's jar, and how far it got. */
final class LoadedJar {
    private final Path file;
    private final Stamp stamp;
    private @Nullable Bundle bundle;
    private String digest = "";
    private List<String> components = List.of();
    private Optional<String> problem = Optional.empty();
    private boolean hasFailed;

    LoadedJar(Path file, Stamp stamp) {
        this.file = file;
        this.stamp = stamp;
    }

    Stamp stamp() {
        return stamp;
    }

    PluginJar describe() {
        return new PluginJar(file, problem);
    }

    void install(BundleContext context) {
        try {
            JarContent content = JarContent.read(file);
            digest = content.digest();
            components = content.components();
            bundle = context.installBundle(Origin.location(file, digest), new ByteArrayInputStream(content.bytes()));
        } catch (BadInputException e) {
            problem = Optional.ofNullable(e.getMessage());
        } catch (BundleException e) {
            problem = Optional.of(
                    "its manifest is faulty (" + e.getMessage() + "): let bnd write it, as 'clew new-plugin' does");
        }
    }

    /** Whether another file with the same code is in use, such as the build that this one is a copy of. */
    boolean isCopyOf(LoadedJar other) {
        return digest.equals(other.digest) && other.isActive();
    }

    /** Starts it if it can. One that lacks an import is tried again, since another jar may bring that. */
    void start(FrameworkWiring framework, String clewVersion, boolean inWorkbench) {
        if (bundle == null || hasFailed || isActive()) {
            return;
        }
        Needs needs = new Needs(bundle, framework);
        if (needs.includeTheWorkbench() && !inWorkbench) {
            return;
        }
        problem = needs.explain(clewVersion);
        if (problem.isEmpty()
                && components.isEmpty()
                && bundle.getHeaders().get(Constants.EXPORT_PACKAGE) == null
                && bundle.getHeaders().get(Constants.BUNDLE_ACTIVATOR) == null) {
            problem = Optional.of("it holds no plugin: mark the plugin's class @Component and build it again");
        }
        if (problem.isEmpty()) {
            boolean isResolved = framework.resolveBundles(List.of(bundle));
            problem = Starter.start(bundle, isResolved ? components : List.of());
            hasFailed = isResolved && problem.isPresent();
        }
    }

    /** A bundle that hangs as it starts cannot be uninstalled, and stays without a plugin. */
    void uninstall() {
        try {
            if (bundle != null && bundle.getState() != Bundle.STARTING) {
                bundle.uninstall();
            }
        } catch (BundleException e) {
            throw new IllegalStateException(file + " cannot be unloaded", e);
        }
    }

    private boolean isActive() {
        return bundle != null && bundle.getState() == Bundle.ACTIVE;
    }
}
