package org.clew.plugins.networks;

import java.util.List;
import org.clew.api.Plugin;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Weights;
import org.clew.api.search.Initialization;
import org.clew.testkit.ArchitectureContract;
import org.clew.testkit.InitializationContract;
import org.junit.jupiter.api.Nested;

class ContractsTest {
    private static final LayerParameters LAYERS =
            new LayerParameters(List.of(5, 3), LayerParameters.HiddenActivation.RELU, LayerParameters.Metric.LAYER_SUM);

    @Nested
    class OfFeedForward extends ArchitectureContract<Weights> {
        @Override
        protected Architecture<Weights> create() {
            return new FeedForward().create(LAYERS);
        }
    }

    @Nested
    class OfRecurrent extends ArchitectureContract<Weights> {
        @Override
        protected Architecture<Weights> create() {
            return new Recurrent().create(LAYERS);
        }
    }

    @Nested
    class OfRandom extends InitializationContract<Genome> {
        @Override
        protected Initialization<Genome> create() {
            return new RandomInitialization().create(new Plugin.None());
        }
    }

    @Nested
    class OfNormal extends InitializationContract<Weights> {
        @Override
        protected Initialization<Weights> create() {
            return new NormalInitialization().create(new Normal(0, 1));
        }
    }
}
