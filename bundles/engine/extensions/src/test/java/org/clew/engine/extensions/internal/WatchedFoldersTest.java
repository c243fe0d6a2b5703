package org.clew.engine.extensions.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.felix.framework.Felix;
import org.clew.api.BadInputException;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.store.Disk;
import org.clew.host.Host;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** Installing from the menu, on a bare Felix. */
class WatchedFoldersTest {
    @TempDir
    Path folder;

    private Felix felix;
    private PluginFolders folders;

    private record User(Path home, Path userFolder, String version, List<String> command) implements Host {
        @Override
        public void startFeature(String name) {}
    }

    @BeforeEach
    void start() throws BundleException {
        felix = new Felix(
                Map.of(Constants.FRAMEWORK_STORAGE, folder.resolve("felix").toString()));
        felix.start();
        folders =
                new WatchedFolders(felix.getBundleContext(), new User(folder, folder.resolve("user"), "1", List.of()));
    }

    @AfterEach
    void stop() throws BundleException, InterruptedException {
        felix.stop();
        felix.waitForStop(0);
    }

    private Path jar(String name, String imports) throws IOException {
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version",
                        "1.0",
                        Constants.BUNDLE_MANIFESTVERSION,
                        "2",
                        Constants.BUNDLE_SYMBOLICNAME,
                        name,
                        Constants.EXPORT_PACKAGE,
                        name,
                        Constants.IMPORT_PACKAGE,
                        imports)
                .forEach(manifest.getMainAttributes()::putValue);
        Path file = folder.resolve(name + ".jar");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            jar.putNextEntry(new ZipEntry(name + "/" + imports));
        }
        return file;
    }

    private List<String> running() {
        return Stream.of(felix.getBundleContext().getBundles())
                .filter(bundle -> bundle.getBundleId() > 0 && bundle.getState() == Bundle.ACTIVE)
                .map(Bundle::getSymbolicName)
                .sorted()
                .toList();
    }

    @Test
    void aBadJarIsRefusedAndLeavesTheEarlierOneInUse() throws IOException {
        Path copy = folders.install(jar("mine", "org.osgi.framework"));
        byte[] sound = Files.readAllBytes(copy);

        assertThatThrownBy(() -> folders.install(jar("mine", "lost")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("imports lost");
        assertThatThrownBy(() -> folders.install(jar("other", "lost"))).isInstanceOf(BadInputException.class);

        assertThat(Disk.list(folders.userFolder())).containsExactly(copy);
        assertThat(copy).hasBinaryContent(sound);
        assertThat(running()).containsExactly("mine");
    }

    @Test
    void aJarStopsWithItsLibraryAndComesBackWithIt() throws IOException {
        Path library = folders.install(jar("library", "org.osgi.framework"));
        folders.install(jar("mine", "library"));

        folders.remove(library);
        assertThat(running()).isEmpty();
        assertThat(folders.jars().getFirst().problem().orElseThrow()).contains("mine.jar", "imports library");

        folders.install(folder.resolve("library.jar"));
        assertThat(running()).containsExactly("library", "mine");
        assertThat(folders.jars()).allMatch(jar -> jar.problem().isEmpty());
    }

    @Test
    void onlyInstalledJarsCanBeRemoved() throws IOException {
        Path own = jar("mine", "org.osgi.framework");
        folders.load(List.of(own));
        assertThatThrownBy(() -> folders.remove(own)).isInstanceOf(BadInputException.class);
        assertThat(own).exists();
    }
}
