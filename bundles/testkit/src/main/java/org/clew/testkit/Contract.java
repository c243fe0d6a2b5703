package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.Stateful;
import org.junit.jupiter.api.Test;

/**
 * What every product owes: the same results from the same seed, with or without a checkpoint in between.
 *
 * @param <T> the kind of product
 */
public abstract class Contract<T> {
    private static final int ROUNDS = 5;

    /** For the contract of a kind. */
    protected Contract() {}

    /** A new product, as the plugin's {@code create} gives it. */
    protected abstract T create();

    /** Uses the product once, with no other source of chance, and gives all that came of it. */
    protected abstract Object use(T product, Rng random);

    @Test
    final void repeatsFromItsSeed() {
        assertEquals(
                rounds(create(), Rng.of(1)),
                rounds(create(), Rng.of(1)),
                "The same seed gave other results: draw only from the generator that is passed in");
    }

    @Test
    final void survivesACheckpoint() {
        T original = create();
        Rng random = Rng.of(2);
        rounds(original, random);
        T resumed = create();
        if (original instanceof Stateful saved && resumed instanceof Stateful fresh) {
            fresh.restore(Snapshot.of(saved.save()));
        }
        Rng resumedRandom = Rng.of(0);
        resumedRandom.restore(random.state());
        assertEquals(
                rounds(original, random),
                rounds(resumed, resumedRandom),
                "A resumed product gave other results: implement Stateful, and save all that changes");
    }

    private List<Object> rounds(T product, Rng random) {
        return Stream.generate(() -> Snapshot.contents(use(product, random)))
                .limit(ROUNDS)
                .toList();
    }
}
