package org.clew.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.osgi.framework.connect.ConnectContent;

/** The content of one of the {@link ClassPathBundles}. It is open for as long as the process runs. */
final class ClassPathJar implements ConnectContent {
    private final JarFile jar;
    private final Map<String, String> headers = new HashMap<>();

    private record Entry(JarFile jar, ZipEntry entry) implements ConnectEntry {
        @Override
        public String getName() {
            return entry.getName();
        }

        @Override
        public long getContentLength() {
            return entry.getSize();
        }

        /** Unknown. Nothing needs it, and a zip's local time would have the time zones loaded. */
        @Override
        public long getLastModified() {
            return 0;
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return jar.getInputStream(entry);
        }
    }

    ClassPathJar(Path file) throws IOException {
        jar = new JarFile(file.toFile(), false);
        jar.getManifest().getMainAttributes().forEach((name, value) -> headers.put(name.toString(), (String) value));
    }

    @Override
    public Optional<Map<String, String>> getHeaders() {
        return Optional.of(headers);
    }

    @Override
    public Iterable<String> getEntries() {
        return jar.stream().map(JarEntry::getName).toList();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String name) {
        return Optional.ofNullable(jar.getEntry(name)).map(entry -> new Entry(jar, entry));
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
        return Optional.of(ClassLoader.getSystemClassLoader());
    }

    @Override
    public void open() {}

    @Override
    public void close() {}
}
