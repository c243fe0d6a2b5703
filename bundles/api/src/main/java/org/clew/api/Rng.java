package org.clew.api;

import java.util.List;
import org.apache.commons.rng.core.RandomProviderDefaultState;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/** Random numbers that are the same on every machine. Not thread-safe. */
public final class Rng {
    private static final int DRAWN_AHEAD = 128;

    private final XoShiRo256PlusPlus source;

    private Rng(long seed) {
        SplitMix64 mixer = new SplitMix64(seed);
        source = new XoShiRo256PlusPlus(mixer.next(), mixer.next(), mixer.next(), mixer.next());
    }

    /** A generator of its own for each list of purposes, such as {@code of(seed, "search", "3")}. */
    public static Rng of(long seed, String... purposes) {
        long mixed = seed;
        for (String purpose : purposes) {
            for (char letter : (purpose + '/').toCharArray()) {
                mixed = new SplitMix64(mixed).next() + letter;
            }
        }
        return new Rng(mixed);
    }

    public long nextLong() {
        return source.next();
    }

    /** Uniform from 0 up to, but not including, the bound. */
    public int nextInt(int bound) {
        return source.nextInt(bound);
    }

    /** Uniform in [0, 1). */
    public double nextDouble() {
        return source.nextDouble();
    }

    /** Normal, with mean 0 and standard deviation 1. */
    public double nextGaussian() {
        return Ziggurat.sample(this);
    }

    /** True with the given probability. */
    public boolean chance(double probability) {
        return nextDouble() < probability;
    }

    /** One of the choices, each as likely as any other. */
    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    /** Puts the values in random order. */
    public void shuffle(int[] values) {
        // Drawing some places ahead lets a long array's cache misses overlap.
        int[] others = new int[Math.min(values.length, DRAWN_AHEAD)];
        for (int last = values.length - 1; last > 0; ) {
            int count = Math.min(last, others.length);
            for (int i = 0; i < count; i++) {
                others[i] = nextInt(last + 1 - i);
            }
            for (int i = 0; i < count; i++, last--) {
                int value = values[others[i]];
                values[others[i]] = values[last];
                values[last] = value;
            }
        }
    }

    /** The numbers from 0 up to, but not including, the count, in random order. */
    public int[] permutation(int count) {
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = i;
        }
        shuffle(values);
        return values;
    }

    /** The state, for {@link #restore}. The runner saves the generators that it hands out. */
    public byte[] state() {
        return ((RandomProviderDefaultState) source.saveState()).getState();
    }

    public void restore(byte[] state) {
        source.restoreState(new RandomProviderDefaultState(state));
    }
}
