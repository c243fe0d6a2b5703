package org.clew.engine.catalog;

/** The service that knows the plugins as their bundles come and go. */
public interface PluginRegistry {

    /** The plugins that are installed now. */
    Catalog catalog();

    /** Calls the listener, on any thread, after each change. */
    void addListener(Runnable listener);

    void removeListener(Runnable listener);
}
