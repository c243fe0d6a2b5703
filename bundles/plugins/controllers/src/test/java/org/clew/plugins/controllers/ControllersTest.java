package org.clew.plugins.controllers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.search.Initialization;
import org.clew.testkit.InitializationContract;
import org.clew.testkit.Snapshot;
import org.clew.testkit.TestModel;
import org.junit.jupiter.api.Test;

class ControllersTest extends InitializationContract<Genome> {
    private final Genome first = model().random(Rng.of(1));
    private final Genome second = model().random(Rng.of(2));
    private final List<Saved> files = List.of(Snapshot.of(model().store(first)), Snapshot.of(model().store(second)));

    @Override
    protected Initialization<Genome> create() {
        return new Controllers().create(new Controllers.Parameters(files, Controllers.Fill.RANDOM));
    }

    @Test
    void fillsUpWithRandomGenomes() {
        assertThat(create().initialize(5, context(Rng.of(3))))
                .startsWith(first, second)
                .doesNotHaveDuplicates();
    }

    @Test
    void fillsUpWithCopies() {
        var copies = new Controllers().create(new Controllers.Parameters(files, Controllers.Fill.COPIES));
        assertThat(copies.initialize(3, context(Rng.of(3)))).containsExactly(first, second, first);
    }

    @Test
    void saysWhichControllerDoesNotFit() {
        Saved small = Snapshot.of(new TestModel.Stored(new float[3]));
        var product = new Controllers.Product(List.of(files.getFirst(), small), Controllers.Fill.COPIES);
        assertThatThrownBy(() -> product.check(model())).hasMessageContainingAll("controller 2", "3 weights");
    }

    @Test
    void needsAFile() {
        assertThatThrownBy(
                        () -> new Controllers().create(new Controllers.Parameters(List.of(), Controllers.Fill.COPIES)))
                .isInstanceOf(BadInputException.class);
    }
}
