package org.clew.plugins.generators;

import java.util.List;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.maze.Generator;
import org.osgi.service.component.annotations.Component;

@Component
@About(id = "mixed", summary = "Draws one of several generators for each maze.", source = "Němeček 2021, chapter 2")
public final class Mixed implements Plugin<Mixed.Parameters, Generator> {
    public record Parameters(
            @Param(value = "The generators; naming one twice doubles its chance.", defaultValue = "[kruskal, dfs]")
            List<Generator> generators) {}

    @Override
    public Generator create(Parameters parameters) {
        if (parameters.generators().isEmpty()) {
            throw new BadInputException("generators is empty: list at least one, such as [kruskal, dfs]");
        }
        return (carving, random) -> random.pick(parameters.generators()).carve(carving, random);
    }
}
