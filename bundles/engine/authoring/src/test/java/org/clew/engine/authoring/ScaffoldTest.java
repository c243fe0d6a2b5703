package org.clew.engine.authoring;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Catalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScaffoldTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "My Op", "../up", "a--b", "a\"b", "-a"})
    void refusesAnIdThatIsNotPlainWords(String id) {
        assertThatThrownBy(() -> new Scaffold(PluginKind.MUTATION, id)).isInstanceOf(BadInputException.class);
    }

    @Test
    void neverWritesIntoAFolderThatIsInUse(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("pom.xml"), "mine");
        assertThatThrownBy(() -> new Scaffold(PluginKind.VIEW, "a").check(folder, new Catalog(List.of(), List.of())))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not an empty folder");
    }
}
