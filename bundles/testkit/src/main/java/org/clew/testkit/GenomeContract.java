package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;

/**
 * The contract of a product that works on genomes.
 *
 * @param <T> the kind of product
 * @param <G> its genome
 */
public abstract class GenomeContract<T, G extends Genome> extends Contract<T> {
    /** For the contract of a kind. */
    protected GenomeContract() {}

    /** The model whose genomes are used. Override it if the product takes neither {@link Weights} nor any genome. */
    @SuppressWarnings("unchecked") // Right for the two genomes that the default is meant for.
    protected Model<G> model() {
        return (Model<G>) new TestModel();
    }

    /** The context that the product is given. */
    protected TestContext<G> context(Rng random) {
        return new TestContext<>(model(), random);
    }

    /** The genes as a value that later changes to the genomes cannot reach. */
    protected final Object genes(List<G> genomes) {
        return Snapshot.contents(genomes.stream().map(model()::store).toList());
    }

    /** Fails unless the genome can be stored and loaded, which shows that it has the size and shape of the model's. */
    protected final void assertFitsTheModel(G genome) {
        Model<G> model = model();
        assertEquals(genome, model.load(Snapshot.of(model.store(genome))), "A genome changed by being stored");
    }
}
