package org.clew.cli.internal;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.clew.api.BadInputException;
import org.clew.api.genome.Genome;
import org.clew.engine.authoring.ExperimentSchema;
import org.clew.engine.authoring.PluginReference;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.experiment.Recipe;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plugins",
        description = "Lists what is installed, or one plugin's parameters.",
        footer = {"", "Example: clew plugins best-niche"})
final class PluginsCommand implements Runnable {
    private static final int COLUMN = 24;

    private final Session session;

    @Parameters(arity = "0..1", paramLabel = "PLUGIN", description = "A plugin's id, or a kind of them.")
    @Nullable
    String id;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text; md for a reference page; or schema for a JSON Schema of experiment files. Default: text.")
    Style style = Style.TEXT;

    @Option(names = "--watch", description = "Follows your own plugins as they are added, rebuilt and removed.")
    boolean watch;

    enum Style {
        TEXT,
        MD,
        SCHEMA
    }

    PluginsCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        if (id != null && (watch || style != Style.TEXT)) {
            throw new BadInputException("--format and --watch are for all plugins: leave out " + Names.quote(id) + ".");
        }
        if (watch) {
            new PluginWatch(session).run();
        }
        switch (style) {
            case TEXT -> text();
            case MD -> session.out().print(PluginReference.markdown(session.catalog(), Recipe.DECLARATION));
            case SCHEMA -> session.out().print(ExperimentSchema.json(session.catalog(), Recipe.DECLARATION));
        }
    }

    private void text() {
        List<PluginInfo> all = session.catalog().plugins();
        String wanted = id;
        if (wanted == null) {
            list(all);
            return;
        }
        List<PluginInfo> named =
                all.stream().filter(plugin -> Names.same(wanted, plugin.id())).toList();
        List<PluginInfo> ofKind =
                all.stream().filter(plugin -> Names.same(wanted, plugin.kind())).toList();
        if (named.isEmpty() && ofKind.isEmpty()) {
            throw Names.unknown(
                    "plugin",
                    wanted,
                    all.stream().map(PluginInfo::id).distinct().sorted().toList());
        }
        named.forEach(this::describe);
        if (!ofKind.isEmpty()) {
            list(ofKind);
        }
    }

    private void list(List<PluginInfo> plugins) {
        plugins.stream()
                .collect(Collectors.groupingBy(PluginInfo::kind, TreeMap::new, Collectors.toList()))
                .forEach((kind, ofKind) -> {
                    session.out().println(kind);
                    ofKind.forEach(plugin -> print(
                            2,
                            plugin.id() + (plugin.about().isDefault() ? " *" : ""),
                            plugin.about().summary()));
                    session.out().println();
                });
        session.out().println("A star marks a default. 'clew plugins ID' shows a plugin's parameters.");
        session.out()
                .println("Jars of your own plugins go in " + session.folders().userFolder() + ".");
    }

    private void describe(PluginInfo plugin) {
        print(0, plugin.id() + " (" + plugin.kind() + ")", plugin.about().summary());
        if (!plugin.about().source().isEmpty()) {
            print(2, "Source", plugin.about().source());
        }
        if (plugin.genome() != Genome.class) {
            print(2, "Genome", Catalog.describe(plugin.genome()));
        }
        print(2, "Bundle", plugin.origin().bundle() + " " + plugin.origin().version());
        session.out().println(plugin.parameters().keyed().isEmpty() ? "\nIt has no parameters." : "\nParameters");
        parameters(plugin.parameters(), 2);
        session.out().println();
    }

    private void parameters(ValueType.Group group, int indent) {
        for (Parameter parameter : group.keyed()) {
            String fallback = parameter.defaultValue().isEmpty() ? "" : "; default " + parameter.defaultValue();
            print(
                    indent,
                    parameter.key(),
                    parameter.meaning() + " (" + parameter.type().describe() + fallback + ")");
            if (parameter.type() instanceof ValueType.Group inner) {
                parameters(inner, indent + 2);
            }
        }
    }

    private void print(int indent, String term, String description) {
        session.out().println(Text.entry(indent, term, COLUMN, description));
    }
}
