package org.clew.plugins.networks;

import java.util.stream.Stream;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Initialization;
import org.osgi.service.component.annotations.Component;

@Component
@About(id = "normal", summary = "Draws every weight from a normal distribution of your choice.")
public final class NormalInitialization implements Plugin<Normal, Initialization<Weights>> {

    @Override
    public Initialization<Weights> create(Normal distribution) {
        return (count, context) -> {
            Layout layout = context.model().random(context.random()).layout();
            return Stream.generate(() -> distribution.sample(layout, context.random()))
                    .limit(count)
                    .toList();
        };
    }
}
