package org.clew.engine.extensions.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What shows that a file has changed. */
record Stamp(long size, FileTime modified, @Nullable Object key) {
    /** The jars in some places: folders, Maven projects or single jars. What vanishes meanwhile is left out. */
    static SortedMap<Path, Stamp> ofJars(List<Path> places) {
        SortedMap<Path, Stamp> stamps = new TreeMap<>();
        for (Path place : places) {
            Path folder = Files.exists(place.resolve("pom.xml")) ? place.resolve("target") : place;
            String[] names = folder.toFile().list((_, name) -> isJar(name));
            List<Path> files = names == null
                    ? List.of(folder)
                    : Arrays.stream(names).map(folder::resolve).toList();
            files.forEach(file -> of(file).ifPresent(stamp -> stamps.put(file, stamp)));
        }
        return stamps;
    }

    /** Builds leave jars of sources and Javadoc beside the real one, and macOS leaves hidden ones. */
    static boolean isJar(String name) {
        return name.toLowerCase(Locale.ROOT).matches("[^.].*(?<!-sources|-javadoc)\\.jar");
    }

    private static Optional<Stamp> of(Path file) {
        try {
            return Optional.of(Files.readAttributes(file, BasicFileAttributes.class))
                    .filter(BasicFileAttributes::isRegularFile)
                    .map(seen -> new Stamp(seen.size(), seen.lastModifiedTime(), seen.fileKey()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
