package org.clew.plugins.grid;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.world.Rules;
import org.clew.api.world.World;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "grid",
        summary = "The agent stands on a cell and turns right, turns left or steps forward. It senses the angle to the"
                + " goal, the walls and, unless it has a memory, its visits to the cells around it.",
        source = "Němeček 2021, section 2.1",
        isDefault = true)
public final class Grid implements Plugin<Grid.Parameters, World> {

    public record Parameters(
            @Param(value = "The most actions in one attempt.", defaultValue = "200", min = 1, max = Rules.MAX_STEPS)
            int maxSteps,

            @Param(
                    value = "Whether inputs are squeezed into [-1, 1] or left as degrees, cells and visits.",
                    defaultValue = "true")
            boolean normalize) {}

    @Override
    public World create(Parameters parameters) {
        return new GridWorld(parameters.maxSteps(), parameters.normalize() ? Scale.NORMALISED : Scale.RAW);
    }
}
