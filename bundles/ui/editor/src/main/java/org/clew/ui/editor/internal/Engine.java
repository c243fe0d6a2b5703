package org.clew.ui.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.analysis.Words;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.document.Node;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.engine.store.StorageException;
import org.clew.ui.editor.internal.model.Nodes;
import org.clew.ui.editor.internal.model.Outline;

/** What the editor asks of the engine. All of it may take time, so none of it is for the UI thread. */
record Engine(PluginRegistry plugins, ShippedExperiments shipped) {
    private static final Pattern PLACE = Pattern.compile("(?::(\\d+))?: (?:([\\w.-]+): )?(.*)", Pattern.DOTALL);

    /**
     * The outcome of checking an experiment.
     *
     * @param line where the fault is, counted from 1; 0 if there is none or it has no line
     * @param path the setting at fault; empty if none is
     */
    record Check(boolean passed, String message, int line, String path) {}

    Check check(ExperimentFile file) {
        List<String> notes = new ArrayList<>();
        try {
            Experiment experiment = new ExperimentReader(plugins.catalog(), shipped, notes::add).read(file, List.of());
            String size = Words.count(experiment.configurations().size(), "configuration") + ", "
                    + Words.count(experiment.runs(), "run") + ".";
            return new Check(
                    true,
                    Stream.concat(Stream.of(size), notes.stream().limit(1)).collect(Collectors.joining(" ")),
                    0,
                    "");
        } catch (BadInputException | StorageException e) {
            String message = String.valueOf(e.getMessage());
            Matcher place = PLACE.matcher(
                    message.startsWith(file.source())
                            ? message.substring(file.source().length())
                            : "");
            if (!place.matches()) {
                return new Check(false, message, 0, "");
            }
            int line = place.group(1) == null ? 0 : Integer.parseInt(place.group(1));
            String path = Objects.toString(place.group(2), "");
            return new Check(
                    false,
                    (line == 0 ? "" : "Line " + line + ": ") + (path.isEmpty() ? "" : path + ": ") + place.group(3),
                    line,
                    path);
        }
    }

    /** Empty if the text is not a map in YAML, which the check reports. */
    Optional<Outline> outline(String text, String variant) {
        try {
            Node root = Nodes.parse(text);
            return root instanceof Node.Mapping || root instanceof Node.Absent
                    ? Optional.of(Outline.of(Nodes.opened(root), variant, plugins.catalog()))
                    : Optional.empty();
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }
}
