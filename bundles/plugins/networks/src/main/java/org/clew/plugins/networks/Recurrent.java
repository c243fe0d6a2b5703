package org.clew.plugins.networks;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Weights;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "recurrent",
        summary = "A layered network whose hidden layers also read their own last values.",
        source = "Němeček 2021, section 2.3.2")
public final class Recurrent implements Plugin<LayerParameters, Architecture<Weights>> {

    /** Table 2.1. */
    private static final Normal INITIAL_WEIGHTS = new Normal(0, 5);

    @Override
    public Architecture<Weights> create(LayerParameters parameters) {
        return new LayeredArchitecture(parameters, true, INITIAL_WEIGHTS);
    }
}
