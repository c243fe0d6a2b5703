package org.clew.api.genome;

import java.util.Arrays;
import java.util.function.Consumer;
import org.clew.api.BadInputException;
import org.jspecify.annotations.Nullable;

/** The genome of a network of fixed shape. */
public final class Weights implements Genome {
    private final Layout layout;
    private final float[] values;

    private Weights(Layout layout, float[] values) {
        this.layout = layout;
        this.values = values;
    }

    /**
     * A genome with a copy of the values.
     *
     * @throws BadInputException if the layout needs another number of them
     */
    public static Weights of(Layout layout, float[] values) {
        if (values.length != layout.size()) {
            throw new BadInputException("there are " + values.length + " weights, but this network has " + layout.size()
                    + " (" + layout + "): check the list and the hidden layers");
        }
        return new Weights(layout, values.clone());
    }

    public Layout layout() {
        return layout;
    }

    public int size() {
        return values.length;
    }

    public float get(int index) {
        return values[index];
    }

    /** A copy of the values. */
    public float[] toArray() {
        return values.clone();
    }

    /** A new genome, made by changing a copy of the values. The editor must not keep the array. */
    public Weights edit(Consumer<float[]> editor) {
        float[] edited = values.clone();
        editor.accept(edited);
        return new Weights(layout, edited);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Weights weights && Arrays.equals(values, weights.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }
}
