package org.clew.engine.binding;

import java.util.function.Supplier;
import org.clew.api.BadInputException;
import org.clew.engine.document.Place;

/**
 * Where a setting stands.
 *
 * @param path its keys from the top, joined by dots; empty for the top itself
 */
public record Spot(Place place, String path) {

    Spot child(String key, Place childPlace) {
        return new Spot(childPlace, path.isEmpty() ? key : path + "." + key);
    }

    /** Does something whose complaint knows no place, and gives it this one. */
    public <T> T blame(Supplier<T> action) {
        try {
            return action.get();
        } catch (BadInputException e) {
            throw e.at(toString());
        }
    }

    /** Makes a check whose complaint knows no place, and gives it this one. */
    public void check(Runnable check) {
        blame(() -> {
            check.run();
            return this;
        });
    }

    public BadInputException error(String message) {
        return new BadInputException(this + ": " + message);
    }

    @Override
    public String toString() {
        return path.isEmpty() ? place.toString() : place + ": " + path;
    }
}
