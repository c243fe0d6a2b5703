package org.clew.engine.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.clew.engine.document.Documents;

/**
 * The text of an experiment, saved or not.
 *
 * @param name what it is called if it does not say
 * @param source how messages refer to it; if this ends in {@code .json}, it is JSON
 * @param folder where the files that it names are looked for
 */
public record ExperimentFile(String name, String source, byte[] content, Path folder) {
    private static final Pattern EXTENSION = Pattern.compile("(?<=.)\\.[^./]*$");

    public static ExperimentFile at(Path file) {
        byte[] content = Documents.content(file);
        return new ExperimentFile(
                withoutExtension(String.valueOf(file.getFileName())),
                file.toString(),
                content,
                file.resolveSibling(""));
    }

    public String text() {
        return new String(content, UTF_8);
    }

    /** Its first line, if that is a comment; otherwise empty. */
    public String headline() {
        return text().lines()
                .findFirst()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.substring(1).strip())
                .orElse("");
    }

    static String withoutExtension(String file) {
        return EXTENSION.matcher(file).replaceFirst("");
    }
}
