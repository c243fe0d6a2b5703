package org.clew.engine.catalog;

import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.clew.api.BadInputException;
import org.clew.api.genome.Genome;

/**
 * The plugins that were installed at one moment.
 *
 * @param plugins sorted by kind and id
 * @param problems a message for each plugin that had to be left out, or that shares its id
 */
public record Catalog(List<PluginInfo> plugins, List<String> problems) {

    public Catalog {
        plugins = plugins.stream()
                .sorted(Comparator.comparing(PluginInfo::kind)
                        .thenComparing(PluginInfo::id)
                        .thenComparing(plugin -> plugin.origin().bundle()))
                .toList();
        SortedSet<String> all = new TreeSet<>(problems);
        for (int i = 1; i < plugins.size(); i++) {
            if (plugins.get(i).kind().equals(plugins.get(i - 1).kind())
                    && plugins.get(i).id().equals(plugins.get(i - 1).id())) {
                all.add(clash(plugins.get(i - 1), plugins.get(i)));
            }
        }
        problems = List.copyOf(all);
    }

    public List<PluginInfo> ofKind(String kind) {
        return plugins.stream().filter(plugin -> plugin.kind().equals(kind)).toList();
    }

    /** The plugins of a kind that can work on a genome. With {@code Genome} itself, which is no choice yet, all can. */
    public List<PluginInfo> fitting(String kind, Class<?> genome) {
        return ofKind(kind).stream().filter(plugin -> fits(plugin, genome)).toList();
    }

    /**
     * The plugin with an id, in any letter case.
     *
     * @throws BadInputException if there is none, or more than one, or it cannot work on the genome
     */
    public PluginInfo find(String kind, String id, Class<?> genome) {
        List<PluginInfo> found = ofKind(kind).stream()
                .filter(plugin -> Names.same(id, plugin.id()))
                .toList();
        if (found.isEmpty()) {
            throw Names.unknown(kind, id, ids(fitting(kind, genome)));
        }
        PluginInfo plugin = found.getFirst();
        if (found.size() > 1) {
            throw new BadInputException(clash(plugin, found.get(1)));
        }
        if (!fits(plugin, genome)) {
            List<PluginInfo> fitting = fitting(kind, genome);
            throw new BadInputException("the " + plugin + " works on " + describe(plugin.genome())
                    + ", but this architecture makes " + describe(genome) + ". "
                    + (fitting.isEmpty()
                            ? "Choose another architecture."
                            : "Choose from: " + String.join(", ", ids(fitting)) + "."));
        }
        return plugin;
    }

    /**
     * The plugin for a slot that is left out: of the defaults that fit, the one for the most specific genome. A user's
     * does not displace Clew's own, or installing it would change what every experiment means.
     *
     * @throws BadInputException if there is no single such plugin
     */
    public PluginInfo defaultOf(String kind, Class<?> genome) {
        List<PluginInfo> fitting = fitting(kind, genome);
        List<PluginInfo> defaults =
                fitting.stream().filter(plugin -> plugin.about().isDefault()).toList();
        List<PluginInfo> specific = defaults.stream()
                .filter(plugin -> defaults.stream().allMatch(other -> other.takes(plugin.genome())))
                .filter(plugin -> plugin.origin().builtIn()
                        || defaults.stream()
                                .noneMatch(other -> other.origin().builtIn() && other.genome() == plugin.genome()))
                .toList();
        if (specific.size() != 1) {
            throw new BadInputException(
                    fitting.isEmpty()
                            ? "no installed " + kind + " works on " + describe(genome)
                                    + ": choose another architecture or algorithm"
                            : "name the " + kind + ", since no single one is the default here. Choose from: "
                                    + String.join(", ", ids(fitting)) + ".");
        }
        return specific.getFirst();
    }

    /** A kind of genome in words. */
    public static String describe(Class<?> genome) {
        return genome == Genome.class
                ? "any genome"
                : Names.hyphenate(genome.getSimpleName()).replace("-genome", "") + " genomes";
    }

    private static boolean fits(PluginInfo plugin, Class<?> genome) {
        return genome == Genome.class || plugin.takes(genome);
    }

    private static String clash(PluginInfo one, PluginInfo other) {
        return "the " + one + " is in both " + one.origin().bundle() + " and "
                + other.origin().bundle() + ": remove one of them, or change its id";
    }

    private static List<String> ids(List<PluginInfo> plugins) {
        return plugins.stream().map(PluginInfo::id).toList();
    }
}
