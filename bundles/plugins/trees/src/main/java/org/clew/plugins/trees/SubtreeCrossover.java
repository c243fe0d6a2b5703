package org.clew.plugins.trees;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.search.Crossover;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "subtree",
        summary = "Exchanges a random subtree of each parent. A child that would be too deep is its parent instead.",
        isDefault = true)
public final class SubtreeCrossover implements Plugin<Plugin.None, Crossover<Tree>> {
    @Override
    public Crossover<Tree> create(None parameters) {
        return (first, second, context) -> {
            int one = context.random().nextInt(first.root().size());
            int other = context.random().nextInt(second.root().size());
            return new Crossover.Children<>(
                    first.graft(one, second.root().at(other)),
                    second.graft(other, first.root().at(one)));
        };
    }
}
