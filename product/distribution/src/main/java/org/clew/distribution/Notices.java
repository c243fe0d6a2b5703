package org.clew.distribution;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Writes a product's third-party notices. A library counts if its classes are in the product's jars, so those that a
 * bundle embeds are found, and those that only the compiler sees are not. A class of unknown origin is an error.
 */
public final class Notices {
    private static final String HEADING = """
        # Third-party software

        Clew includes the libraries below, or some of their classes, unchanged; picocli is compiled from its unchanged
        source. The source of each is published in Maven Central under the same coordinates. Its own licence and notice
        files are in the folder with its name here, and `licenses` has the full texts that these refer to. Where a library
        offers a choice of licences, Clew takes it under one that is not the GPL.

        JFreeChart, which is under the LGPL, is a bundle of its own that you may replace. A Java runtime in the
        folder `runtime`, if there is one, has its notices in `runtime/legal` and names its source in `runtime/release`.

        | Library | Version | Licence | In |
        |---|---|---|---|
        """;

    private Notices() {}

    /** Takes the product's folder, then files that each hold a class path. */
    public static void main(String[] arguments) throws IOException {
        List<Path> candidates = new ArrayList<>();
        for (String listing : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            Stream.of(Files.readString(Path.of(listing)).split(File.pathSeparator, -1))
                    .filter(name -> name.endsWith(".jar"))
                    .forEach(name -> candidates.add(Path.of(name)));
        }
        write(Path.of(arguments[0]), candidates);
    }

    static void write(Path product, List<Path> candidates) throws IOException {
        SortedMap<String, Contents> shipped = jarsOf(product);
        Path legal = Files.createDirectories(product.resolve("legal"));
        Set<String> explained = new HashSet<>();
        StringBuilder page = new StringBuilder(HEADING);
        for (Library library : libraries(candidates)) {
            Contents contents = Contents.of(library.jar());
            List<String> holders = shipped.entrySet().stream()
                    .filter(jar -> jar.getValue().includes(contents))
                    .map(Map.Entry::getKey)
                    .toList();
            if (!holders.isEmpty()) {
                explained.addAll(contents.foreignCode());
                library.copyLegalFiles(legal.resolve(library.artifact()));
                page.append(row(library, holders));
            }
        }
        shipped.forEach((name, jar) -> jar.foreignCode().stream()
                .filter(code -> !explained.contains(code))
                .min(Comparator.naturalOrder())
                .ifPresent(code -> {
                    throw new IllegalStateException(name + " holds " + code + ", which is from no known library");
                }));
        Files.writeString(legal.resolve("THIRD-PARTY.md"), page);
    }

    private static List<Library> libraries(List<Path> candidates) {
        return candidates.stream()
                .distinct()
                .map(Library::new)
                .filter(library -> Files.exists(library.pomFile()))
                .sorted(Comparator.comparing(Library::jar))
                .toList();
    }

    private static SortedMap<String, Contents> jarsOf(Path product) throws IOException {
        SortedMap<String, Contents> jars = new TreeMap<>();
        try (Stream<Path> files = Files.walk(product, 2)) {
            for (Path jar :
                    files.filter(file -> file.toString().endsWith(".jar")).toList()) {
                jars.put(String.valueOf(jar.getFileName()), Contents.of(jar));
            }
        }
        return jars;
    }

    private static String row(Library library, List<String> holders) {
        Pom pom = Pom.read(library.pomFile());
        List<String> licences = pom.inherited("licenses/license/name");
        if (licences.isEmpty()) {
            throw new IllegalStateException(library.pomFile() + " names no licence");
        }
        List<String> cells = List.of(
                pom.group() + ":" + library.artifact(),
                library.version(),
                String.join("; ", licences),
                String.join(", ", holders));
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
