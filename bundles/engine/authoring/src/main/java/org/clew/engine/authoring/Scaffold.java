package org.clew.engine.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.store.Disk;
import org.clew.host.Host;

/** A Maven project with one working plugin and its test, which builds against the jars of this Clew. */
public record Scaffold(PluginKind kind, String id) {
    private static final int MAX_ID = 60;
    private static final Pattern PLACEHOLDER = Pattern.compile("@@(\\w+)@@");

    /** Throws {@link BadInputException} unless the id is well formed. */
    public Scaffold {
        if (id.length() > MAX_ID || !PluginInfo.ID.matcher(id).matches()) {
            throw new BadInputException(Names.quote(id) + " is not an id: write up to " + MAX_ID
                    + " lower-case letters and digits, with hyphens between words, such as my-" + kind.id());
        }
    }

    /** Throws {@link BadInputException} if the folder is not empty, or a built-in plugin has the id. */
    public void check(Path folder, Catalog catalog) {
        if (catalog.ofKind(kind.id()).stream()
                .anyMatch(plugin -> plugin.id().equals(id) && plugin.origin().builtIn())) {
            throw new BadInputException(
                    "Clew has a " + kind.id() + " '" + id + "' already: choose another id, such as my-" + id);
        }
        if (Files.exists(folder)
                && (!Files.isDirectory(folder) || !Disk.list(folder).isEmpty())) {
            throw new BadInputException(folder + " is not an empty folder: name a new one");
        }
    }

    /** Checks and writes the project, and gives the plugin's source file. */
    public Path write(Path folder, Host host, Catalog catalog) {
        check(folder, catalog);
        Map<String, String> values = values(host);
        String source = "java/" + packageName().replace('.', '/') + "/" + className();
        Map<String, String> files = new TreeMap<>(Map.of(
                "pom.xml",
                "pom.xml",
                "README.md",
                "README.md",
                ".gitignore",
                "gitignore",
                "src/main/" + source + ".java",
                kind.id() + "/plugin.java.txt",
                "src/test/" + source + "Test.java",
                kind.id() + "/test.java.txt"));
        kind.setting().ifPresent(_ -> files.put("experiment.yaml", "experiment.yaml"));
        files.forEach((file, template) ->
                Disk.write(folder.resolve(file), fill(template, values).getBytes(UTF_8)));
        return folder.resolve("src/main/" + source + ".java");
    }

    /** The command that tries the built plugin, from its project's folder. */
    public String trial() {
        return switch (kind) {
            case MAZE_FORMAT -> "clew maze generate --format " + id + " --plugins .";
            case BASELINE -> "clew evaluate " + id + " --plugins .";
            case VIEW -> "clew --plugins .";
            default -> "clew run experiment.yaml --plugins .";
        };
    }

    /** It ends in the kind, and so is never a Java keyword or the name of a type that the code imports. */
    private String artifact() {
        return id.endsWith("-" + kind.id()) ? id : id + "-" + kind.id();
    }

    private String className() {
        String words = Character.isDigit(id.charAt(0)) ? "my-" + artifact() : artifact();
        return Pattern.compile("(?:^|-)(.)")
                .matcher(words)
                .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    }

    private String packageName() {
        return "local." + className().toLowerCase(Locale.ROOT);
    }

    private Map<String, String> values(Host host) {
        String dependencies = host.jars(kind == PluginKind.VIEW ? "view-sdk" : "sdk").stream()
                .map(jar -> String.valueOf(jar.getFileName()).replaceFirst("\\.jar$", ""))
                .map(name -> fill("dependency.xml", Map.of("jar", name, "version", host.version())))
                .collect(Collectors.joining());
        String home = host.home()
                .toAbsolutePath()
                .toString()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        return Map.of(
                "id", id,
                "kind", kind.id(),
                "artifact", artifact(),
                "Class", className(),
                "package", packageName(),
                "setting", kind.setting().orElse(""),
                "trial", trial(),
                "home", home,
                "dependencies", dependencies.stripTrailing());
    }

    private static String fill(String template, Map<String, String> values) {
        try (InputStream in = requireNonNull(Scaffold.class.getResourceAsStream("/templates/" + template), template)) {
            return PLACEHOLDER
                    .matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(values.get(found.group(1)))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
