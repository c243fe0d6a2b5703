package org.clew.plugins.networks;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Weights;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "feed-forward",
        summary = "A layered network with no memory.",
        source = "Němeček 2021, section 2.3.1",
        isDefault = true)
public final class FeedForward implements Plugin<LayerParameters, Architecture<Weights>> {

    /** Table 2.1. */
    private static final Normal INITIAL_WEIGHTS = new Normal(0.5, 1);

    @Override
    public Architecture<Weights> create(LayerParameters parameters) {
        return new LayeredArchitecture(parameters, false, INITIAL_WEIGHTS);
    }
}
