package org.clew.plugins.generators;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.clew.api.Plugin;
import org.clew.api.maze.Generator;
import org.clew.testkit.GeneratorContract;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("generators")
class ContractsTest extends GeneratorContract {
    @Parameter
    Supplier<Generator> plugin;

    static Stream<Supplier<Generator>> generators() {
        Plugin.None none = new Plugin.None();
        return Stream.of(
                () -> new Kruskal().create(none),
                () -> new DepthFirst().create(none),
                () -> new Prim().create(none),
                () -> new Wilson().create(none),
                () -> new Mixed()
                        .create(new Mixed.Parameters(List.of(new Kruskal().create(none), new Prim().create(none)))));
    }

    @Override
    protected Generator create() {
        return plugin.get();
    }
}
