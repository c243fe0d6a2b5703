package org.clew.tests.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.store.Disk;
import org.clew.harness.Engine;
import org.clew.harness.Product;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's examples and links. PluginProjectsTest follows the page on plugins, which needs Maven. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
    private static final List<String> SHORT = List.of("--set", "repetitions=2", "--set", "budget.simulations=1000");

    static Stream<Page> pages() {
        return Page.all();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToPagesAndHeadings(Page page) {
        LINK.matcher(page.text()).results().forEach(link -> {
            Path target = link.group(1).isEmpty() ? page.file() : page.file().resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(Page.named(target.toString()))).contains(link.group(2));
            }
        });
    }

    private static Stream<String> anchors(Page page) {
        return page.text()
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d -]", "")
                        .strip()
                        .replace(' ', '-'));
    }

    @Test
    void theReadmeListsEveryPage() {
        String readme = Page.named("README.md").text();
        assertThat(Page.all().skip(1)).allSatisfy(page -> assertThat(readme).contains("(docs/" + page + ")"));
    }

    /** Those with a file name may need other files, and are tried with their page's commands. */
    @Test
    void experimentsAreValid() {
        assertThat(Page.all()
                        .filter(page -> !page.file().endsWith("plugins.md"))
                        .flatMap(page -> page.blocks("yaml").stream())
                        .filter(block -> block.name().isEmpty()))
                .hasSizeGreaterThan(5)
                .allSatisfy(block -> assertThat(Engine.experiment(block.text()).configurations())
                        .isNotEmpty());
    }

    @Test
    void experimentsThatAreRunByNameAreShipped() {
        assertThat(Page.all()
                        .flatMap(page -> page.commands().stream())
                        .map(Page::arguments)
                        .filter(words -> words.size() > 1 && words.getFirst().equals("run"))
                        .map(words -> words.get(1))
                        .filter(name -> name.matches("[a-z/-]+")))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(Engine.SHIPPED.find(name)).isNotEmpty());
    }

    /** With small budgets, and in one folder, since a page builds on what the ones before it made. */
    @Test
    void theCommandsOfTheFirstPagesWork(@TempDir Path folder) {
        Product clew = new Product(folder);
        List<List<String>> commands = new ArrayList<>();
        commands.add(Page.arguments("clew maze generate --size 16x16 --count 12 --braid 0.3 --out contest"));
        for (String name : List.of("README.md", "docs/mazes.md", "docs/tutorial.md", "docs/commands.md")) {
            Page page = Page.named(name);
            page.blocks("yaml")
                    .forEach(block -> block.name().ifPresent(file -> write(folder.resolve(file), block.text())));
            for (String command : page.commands()) {
                List<String> words = new ArrayList<>(Page.arguments(command));
                if (words.getFirst().equals("run")) {
                    words.addAll(SHORT);
                }
                if (command.contains(" > ")) {
                    write(
                            folder.resolve(command.replaceAll(".* > (\\S+).*", "$1")),
                            clew.succeed(words.toArray(String[]::new)));
                } else if (!needsMore(words)) {
                    commands.add(words);
                }
            }
        }
        write(
                folder.resolve("commands"),
                commands.stream().map(words -> String.join("\t", words) + "\n").collect(Collectors.joining()));
        new Product(folder, "-Dclew.rehearsal=commands").succeed();
        assertThat(Stream.of("mine.html", "selection.tex", "figures/test-unseen-solved.svg", "why.png"))
                .allMatch(file -> Files.exists(folder.resolve(file)));
    }

    @Test
    void theTutorialsComparisonOfMutationsLacksOnlyThePlugin() {
        String yaml = Page.named("docs/tutorial.md").blocks("yaml").get(1).text();
        assertThat(Engine.experiment(yaml.replace("nudge", "layer")).configurations())
                .hasSize(3);
    }

    /** The demo has its own test; the others need a display, a built plugin or a cluster. */
    private static boolean needsMore(List<String> words) {
        return words.getFirst().matches("demo|worker|results/.*")
                || words.contains("--plugins")
                || words.contains("--cluster");
    }

    private static void write(Path file, String text) {
        Disk.write(file, text.getBytes(UTF_8));
    }
}
