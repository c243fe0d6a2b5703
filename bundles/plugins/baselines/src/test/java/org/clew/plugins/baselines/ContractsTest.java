package org.clew.plugins.baselines;

import java.util.List;
import java.util.Map;
import org.clew.api.Plugin;
import org.clew.api.world.Baseline;
import org.clew.api.world.Signals;
import org.clew.testkit.BaselineContract;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("plugins")
class ContractsTest extends BaselineContract {
    @Parameter
    Plugin<Plugin.None, Baseline> plugin;

    static List<Plugin<Plugin.None, Baseline>> plugins() {
        return List.of(new WallFollower(), new LeftWallFollower(), new LeastVisited(), new RandomWalk());
    }

    @Override
    protected Baseline create() {
        return plugin.create(new Plugin.None());
    }

    @Override
    protected Signals signals() {
        return new Signals(
                List.of(
                        "goal-angle",
                        "free-front",
                        "free-right",
                        "free-back",
                        "free-left",
                        "visits-front",
                        "visits-right",
                        "visits-back",
                        "visits-left"),
                List.of("turn-right", "turn-left", "forward"),
                true,
                Map.of("half-turn", 1.0));
    }
}
