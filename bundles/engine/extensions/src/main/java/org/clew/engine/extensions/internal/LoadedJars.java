package org.clew.engine.extensions.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.clew.engine.extensions.PluginJar;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;

/** Keeps the framework's bundles in step with a set of files. Not thread-safe. */
final class LoadedJars {
    private final BundleContext context;
    private final FrameworkWiring framework;
    private final String clewVersion;
    private final SortedMap<Path, LoadedJar> jars = new TreeMap<>();

    LoadedJars(BundleContext context, String clewVersion) {
        this.context = context;
        this.framework = context.getBundle(Constants.SYSTEM_BUNDLE_ID).adapt(FrameworkWiring.class);
        this.clewVersion = clewVersion;
    }

    void update(SortedMap<Path, Stamp> files, boolean inWorkbench) {
        List<Path> stale = jars.keySet().stream()
                .filter(file -> !requireNonNull(jars.get(file)).stamp().equals(files.get(file)))
                .toList();
        stale.forEach(file -> requireNonNull(jars.remove(file)).uninstall());
        if (!stale.isEmpty()) {
            refresh();
        }
        files.forEach((file, stamp) -> jars.computeIfAbsent(file, _ -> {
            LoadedJar jar = new LoadedJar(file, stamp);
            jar.install(context);
            return jar;
        }));
        for (LoadedJar jar : jars.values()) {
            if (jars.values().stream().noneMatch(jar::isCopyOf)) {
                jar.start(framework, clewVersion, inWorkbench);
            }
        }
    }

    List<PluginJar> describe() {
        return jars.values().stream().map(LoadedJar::describe).toList();
    }

    /** Lets go of removed libraries, which stops the bundles that imported from them. */
    private void refresh() {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        framework.refreshBundles(null, _ -> done.complete(true));
        done.completeOnTimeout(false, 5, TimeUnit.SECONDS).join();
    }
}
