package org.clew.ui.bridge.internal;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import org.eclipse.osgi.service.datalocation.Location;
import org.jspecify.annotations.Nullable;

/** A folder that belongs to this process alone, so it needs no lock. */
record FixedLocation(URL url) implements Location {

    @Override
    public boolean allowsDefault() {
        return false;
    }

    @Override
    public URL getDefault() {
        return url;
    }

    @Override
    public @Nullable Location getParentLocation() {
        return null;
    }

    @Override
    public URL getURL() {
        return url;
    }

    @Override
    public boolean isSet() {
        return true;
    }

    @Override
    public boolean isReadOnly() {
        return false;
    }

    @Override
    @Deprecated
    public boolean setURL(URL value, boolean lock) {
        throw new IllegalStateException("This location is set already");
    }

    @Override
    public boolean set(URL value, boolean lock) {
        return false;
    }

    @Override
    public boolean set(URL value, boolean lock, String lockFile) {
        return false;
    }

    @Override
    public boolean lock() {
        return true;
    }

    @Override
    public void release() {}

    @Override
    public boolean isLocked() {
        return false;
    }

    @Override
    public Location createLocation(Location parent, URL value, boolean readOnly) {
        return new FixedLocation(value);
    }

    @Override
    public URL getDataArea(String path) throws IOException {
        return URI.create(url + path).toURL();
    }
}
