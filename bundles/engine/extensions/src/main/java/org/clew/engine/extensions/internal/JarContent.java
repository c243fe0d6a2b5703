package org.clew.engine.extensions.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.clew.api.BadInputException;
import org.clew.engine.store.Digest;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;

/**
 * A sound bundle, read once, so that a rebuild cannot change it halfway.
 *
 * @param digest of its classes and resources, which a rebuild of the same sources leaves as it is
 * @param components the names of the classes marked {@code @Component}
 */
record JarContent(byte[] bytes, String digest, List<String> components) {
    private static final int MAX_MEGABYTES = 100;
    private static final int DIGEST_BYTES = 6;
    private static final Pattern IMPLEMENTATION = Pattern.compile("<implementation\\s+class=\"([^\"]+)\"");

    /** Throws {@link BadInputException} unless the file is such a bundle. */
    static JarContent read(Path file) {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw tooLarge();
            }
            byte[] bytes = Files.readAllBytes(file);
            try (JarFile jar = new JarFile(file.toFile())) {
                checkManifest(jar.getManifest());
            }
            return unpack(bytes);
        } catch (FileSystemException e) {
            throw new BadInputException("it cannot be read: check its name and its permissions", e);
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("it is cut short, damaged or no jar at all: build or copy it again", e);
        }
    }

    private static void checkManifest(@Nullable Manifest manifest) {
        if (manifest == null || manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME) == null) {
            throw new BadInputException("it is no OSGi bundle (its manifest has no Bundle-SymbolicName): build it in a"
                    + " project from 'clew new-plugin'");
        }
    }

    /** Reading an entry to its end verifies its checksum. */
    private static JarContent unpack(byte[] bytes) throws IOException {
        SortedMap<String, String> digests = new TreeMap<>();
        List<String> components = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] content = zip.readNBytes(MAX_MEGABYTES << 20);
                if (zip.read() >= 0) {
                    throw tooLarge();
                }
                if (entry.getName().startsWith("OSGI-INF/")) {
                    IMPLEMENTATION
                            .matcher(new String(content, UTF_8))
                            .results()
                            .forEach(found -> components.add(found.group(1)));
                }
                if (!entry.isDirectory() && !entry.getName().startsWith("META-INF/")) {
                    digests.put(entry.getName(), digest(content));
                }
            }
        }
        return new JarContent(bytes, digest(digests.toString().getBytes(UTF_8)), components);
    }

    private static String digest(byte[] content) {
        return Digest.of(content).substring(0, 2 * DIGEST_BYTES);
    }

    private static BadInputException tooLarge() {
        return new BadInputException(
                "it is larger than the limit of " + MAX_MEGABYTES + " MB: leave out what it does not need");
    }
}
