package org.clew.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    private static final String PARENT =
            "<parent><groupId>org.example</groupId><artifactId>parent</artifactId><version>1</version></parent>";

    @TempDir
    Path folder;

    private Path jar(String path, String... entries) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(entry.getBytes(UTF_8));
            }
        }
        return file;
    }

    private Path library(String name, String pom, String... entries) throws IOException {
        Path jar = jar("repository/org/example/" + name + "/1/" + name + "-1.jar", entries);
        Files.writeString(jar.resolveSibling(name + "-1.pom"), "<project>" + pom + "</project>");
        return jar;
    }

    @Test
    void anEmbeddedLibraryIsListedWithItsParentsLicenceAndAnUnusedOneIsNot() throws IOException {
        library("parent", "<groupId>org.example</groupId><licenses><license><name>MIT</name></license></licenses>");
        Path used = library("used", PARENT, "used/A.class", "used/B.class", "META-INF/NOTICE.txt");
        Path unused = library("unused", PARENT, "unused/C.class", "META-INF/NOTICE.txt");
        jar("product/bundles/mine.jar", "org/clew/Mine.class", "used/A.class");

        Notices.write(folder.resolve("product"), List.of(used, unused));

        assertThat(folder.resolve("product/legal/THIRD-PARTY.md"))
                .content()
                .contains("| org.example:used | 1 | MIT | mine.jar |")
                .doesNotContain("unused");
        assertThat(folder.resolve("product/legal/used/NOTICE.txt")).hasContent("META-INF/NOTICE.txt");
    }

    @Test
    void codeOfUnknownOriginOrLicenceIsRefused() throws IOException {
        Path unlicensed = library("used", "<groupId>org.example</groupId>", "used/A.class");
        jar("product/bundles/mine.jar", "used/A.class");
        assertThatThrownBy(() -> Notices.write(folder.resolve("product"), List.of()))
                .hasMessageContaining("mine.jar holds used/A.class");
        assertThatThrownBy(() -> Notices.write(folder.resolve("product"), List.of(unlicensed)))
                .hasMessageContaining("names no licence");
    }
}
