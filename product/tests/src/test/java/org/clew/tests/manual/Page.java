package org.clew.tests.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.clew.engine.store.Disk;
import org.clew.harness.Engine;

/** A page of the manual. */
public record Page(Path file, String text) {
    private static final Pattern BLOCK =
            Pattern.compile("(?:`([^`\n]+)`[^`\n]*:\n\n)?```(\\w*)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

    /**
     * An example.
     *
     * @param name of the file that the line before it says to put it in
     */
    public record Block(Optional<String> name, String language, String text) {}

    public static Page named(String path) {
        Path file = Engine.CHECKOUT.resolve(path);
        return new Page(file, new String(Disk.read(file), UTF_8));
    }

    public static Stream<Page> all() {
        return Stream.concat(
                        Stream.of("README.md"),
                        Disk.list(Engine.CHECKOUT.resolve("docs")).stream().map(file -> "docs/" + file.getFileName()))
                .filter(path -> path.endsWith(".md"))
                .map(Page::named);
    }

    public List<Block> blocks(String language) {
        return BLOCK.matcher(text)
                .results()
                .map(found -> new Block(Optional.ofNullable(found.group(1)), found.group(2), found.group(3)))
                .filter(block -> block.language().equals(language))
                .toList();
    }

    /** The lines of its shell examples that call Clew. */
    public List<String> commands() {
        return blocks("sh").stream()
                .flatMap(block -> block.text().replace("\\\n", "").lines())
                .filter(line -> line.matches("(\\./)?clew( .*)?"))
                .toList();
    }

    /** The arguments that a shell would give Clew for such a line. */
    public static List<String> arguments(String command) {
        return WORD.matcher(command)
                .results()
                .map(MatchResult::group)
                .skip(1)
                .takeWhile(word -> !word.matches("[#>|&].*"))
                .map(word -> word.replaceAll("^['\"]|['\"]$", ""))
                .toList();
    }

    @Override
    public String toString() {
        return String.valueOf(file.getFileName());
    }
}
