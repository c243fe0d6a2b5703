package org.clew.plugins.neat;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Architecture;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "neat",
        summary =
                "A network of sigmoid nodes that gains nodes and links as it evolves. In each step every node reads the"
                        + " inputs and the other nodes' last values.",
        source = "Stanley and Miikkulainen 2002, Evolving Neural Networks through Augmenting Topologies")
public final class NeatArchitecture implements Plugin<NeatArchitecture.Parameters, Architecture<NeatGenome>> {
    /** The topology of the first genomes. */
    public enum Start {
        AUTO,
        HIDDEN,
        DIRECT
    }

    public record Parameters(
            @Param(
                    value = "Whether the inputs first feed one hidden node or the outputs directly. Auto is direct"
                            + " where outputs are actions, since one node could not choose among many.",
                    defaultValue = "auto")
            Start start) {}

    @Override
    public Architecture<NeatGenome> create(Parameters parameters) {
        Start start = parameters.start();
        return signals -> new NeatModel(signals, start == Start.AUTO ? !signals.discrete() : start == Start.HIDDEN);
    }
}
