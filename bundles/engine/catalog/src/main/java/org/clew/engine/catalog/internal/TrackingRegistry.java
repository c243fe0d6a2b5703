package org.clew.engine.catalog.internal;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Origin;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.PluginRegistry;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

@Component
public final class TrackingRegistry implements PluginRegistry {
    private final IdentityHashMap<Plugin<?, ?>, Origin> plugins = new IdentityHashMap<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private @Nullable Catalog catalog;

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    void addPlugin(Plugin<?, ?> plugin, ServiceReference<?> reference) {
        Bundle bundle = reference.getBundle();
        Origin origin = Origin.of(
                bundle.getLocation(),
                bundle.getSymbolicName(),
                bundle.getVersion().toString());
        Origin whole = origin.builtIn() ? origin : origin.withLibraries(providers(bundle));
        change(() -> plugins.put(plugin, whole));
    }

    /** The locations of the bundles that this one imports from, directly or through others. */
    private static List<String> providers(Bundle bundle) {
        List<Bundle> found = new ArrayList<>(List.of(bundle));
        for (int i = 0; i < found.size(); i++) {
            for (BundleWire wire : found.get(i).adapt(BundleWiring.class).getRequiredWires(null)) {
                if (!found.contains(wire.getProvider().getBundle())) {
                    found.add(wire.getProvider().getBundle());
                }
            }
        }
        return found.stream().skip(1).map(Bundle::getLocation).toList();
    }

    void removePlugin(Plugin<?, ?> plugin) {
        change(() -> plugins.remove(plugin));
    }

    @Override
    public synchronized Catalog catalog() {
        if (catalog == null) {
            List<PluginInfo> sound = new ArrayList<>();
            List<String> problems = new ArrayList<>();
            plugins.forEach((plugin, origin) -> {
                try {
                    sound.add(PluginInfo.of(plugin, origin));
                } catch (BadInputException e) {
                    problems.add(String.valueOf(e.getMessage()));
                } catch (LinkageError | TypeNotPresentException e) {
                    problems.add("plugin " + plugin.getClass().getName() + " in " + origin.bundle() + ": " + e
                            + ". Build it again against this Clew.");
                }
            });
            catalog = new Catalog(sound, problems);
        }
        return catalog;
    }

    @Override
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private void change(Runnable edit) {
        synchronized (this) {
            edit.run();
            catalog = null;
        }
        listeners.forEach(Runnable::run);
    }
}
