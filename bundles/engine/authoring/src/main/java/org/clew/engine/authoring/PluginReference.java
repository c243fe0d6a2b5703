package org.clew.engine.authoring;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.clew.api.genome.Genome;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.ValueType;

/** The catalogue as a Markdown page. */
public final class PluginReference {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_<>\\[\\]|&]");

    private PluginReference() {}

    /** Describes the keys of an experiment, then each plugin. */
    public static String markdown(Catalog catalog, ValueType.Group experiment) {
        List<String> kinds =
                catalog.plugins().stream().map(PluginInfo::kind).distinct().toList();
        StringBuilder page = new StringBuilder("""
            # Plugin reference

            `clew plugins --format md` writes this page from the plugins' declarations, so change those and not the page.
            Name a plugin by its id, or by a map of `type` and its keys. Those in bold fill a slot that is left out.

            | Kind | Plugins |
            |---|---|
            """);
        for (String kind : kinds) {
            String ids = catalog.ofKind(kind).stream()
                    .map(plugin -> plugin.about().isDefault() ? "**" + plugin.id() + "**" : plugin.id())
                    .collect(Collectors.joining(", "));
            page.append(row("[" + escape(kind) + "](#" + kind + ")", ids));
        }
        page.append("\n## Keys of an experiment\n").append(table(experiment));
        for (String kind : kinds) {
            page.append("\n## ").append(escape(kind)).append('\n');
            catalog.ofKind(kind).forEach(plugin -> page.append(section(plugin)));
        }
        return page.toString();
    }

    private static String section(PluginInfo plugin) {
        StringJoiner facts = new StringJoiner(" ").add(escape(plugin.about().summary()));
        if (plugin.genome() != Genome.class) {
            facts.add("For " + Catalog.describe(plugin.genome()) + ".");
        }
        if (!plugin.about().source().isEmpty()) {
            facts.add("Source: " + escape(plugin.about().source()) + ".");
        }
        return "\n### `" + plugin.id() + "`\n\n" + facts + "\n" + table(plugin.parameters());
    }

    private static String table(ValueType.Group group) {
        String rows = rows("", group);
        return rows.isEmpty() ? "" : "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n" + rows;
    }

    private static String rows(String prefix, ValueType.Group group) {
        StringBuilder rows = new StringBuilder();
        for (Parameter parameter : group.keyed()) {
            String key = prefix + parameter.key();
            String value = parameter.defaultValue().isEmpty()
                    ? ""
                    : "`" + parameter.defaultValue().replace("|", "\\|") + "`";
            rows.append(row("`" + key + "`", escape(brief(parameter.type())), value, escape(parameter.meaning())));
            rows.append(nestedRows(key, parameter.type()));
        }
        return rows.toString();
    }

    /** A group's keys have rows of their own. */
    private static String brief(ValueType type) {
        return switch (type) {
            case ValueType.Group group ->
                group.inlineSlot().map(ValueType::describe).orElse("a map");
            case ValueType.OptionalOf optional -> brief(optional.element()) + ", optional";
            case ValueType.MapOf map -> "names, each with " + brief(map.element());
            case ValueType.ListOf list -> "a list, each " + brief(list.element());
            default -> type.describe();
        };
    }

    private static String nestedRows(String key, ValueType type) {
        return switch (type) {
            case ValueType.Group group -> rows(key + ".", group);
            case ValueType.OptionalOf optional -> nestedRows(key, optional.element());
            case ValueType.MapOf map -> nestedRows(key + ".NAME", map.element());
            case ValueType.ListOf list -> nestedRows(key + "[]", list.element());
            default -> "";
        };
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    private static String escape(String text) {
        return MARKUP.matcher(text.replaceAll("\\s+", " ")).replaceAll("\\\\$0");
    }
}
