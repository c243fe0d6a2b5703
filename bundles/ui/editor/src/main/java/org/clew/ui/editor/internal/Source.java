package org.clew.ui.editor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.engine.document.Documents;
import org.clew.engine.experiment.ExperimentFile;

/** Where an experiment in the editor comes from. Selecting an {@link Edit} opens one. */
sealed interface Source {

    record Edit(Source source) {}

    /** The experiment in the editor as it stands; empty once the editor has closed. */
    record Current(Optional<ExperimentFile> file) {}

    ExperimentFile load();

    /** A small experiment that runs in seconds, to build on. */
    record Blank() implements Source {
        @Override
        public ExperimentFile load() {
            try (InputStream template = requireNonNull(Source.class.getResourceAsStream("/new.yaml"))) {
                return new ExperimentFile("untitled", "untitled", template.readAllBytes(), Path.of(""));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A copy of a shipped experiment. */
    record Shipped(ExperimentFile file) implements Source {
        @Override
        public ExperimentFile load() {
            return file;
        }
    }

    /** The user's own file. */
    record OnDisk(Path path) implements Source {
        @Override
        public ExperimentFile load() {
            ExperimentFile file = ExperimentFile.at(path);
            // Saving would write the letters that cannot be read as question marks.
            if (!Arrays.equals(file.text().getBytes(UTF_8), file.content())) {
                throw new BadInputException(path + " is not UTF-8 text. Save it as UTF-8.");
            }
            if (file.content().length > Documents.MAX_YAML_CHARACTERS) {
                throw new BadInputException(path + " is too large for an experiment. Check that it is the right file.");
            }
            return file;
        }
    }
}
