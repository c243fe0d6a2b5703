package org.clew.plugins.baselines;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.world.Baseline;
import org.clew.api.world.Brain;
import org.clew.api.world.Signals;
import org.osgi.service.component.annotations.Component;

@Component
@About(id = "random-walk", summary = "Picks each action at random.", source = "Němeček 2021, section 3.1")
public final class RandomWalk implements Plugin<Plugin.None, Baseline> {

    @Override
    public Baseline create(None parameters) {
        return new Baseline() {
            @Override
            public Brain begin(Signals signals, Rng random) {
                return (_, outputs) -> {
                    for (int i = 0; i < outputs.length; i++) {
                        outputs[i] = (float) random.nextDouble();
                    }
                };
            }

            @Override
            public boolean isRandom() {
                return true;
            }
        };
    }
}
