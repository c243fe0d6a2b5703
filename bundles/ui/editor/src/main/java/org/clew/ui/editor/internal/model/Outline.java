package org.clew.ui.editor.internal.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.document.Node;

/**
 * An experiment as the diagram and the forms show it.
 *
 * @param variant the one whose changes are applied; empty for what all variants start from
 * @param changed the paths that it changes
 * @param stages the experiment's own settings first, and then the pipeline
 */
public record Outline(List<String> variants, String variant, List<String> changed, List<Stage> stages) {

    /** Empty if the text is not a map in YAML, which the check reports. */
    public static Optional<Outline> of(String text, String wantedVariant, Catalog catalog) {
        try {
            Node root = Nodes.parse(text);
            return root instanceof Node.Mapping || root instanceof Node.Absent
                    ? Optional.of(of(Nodes.opened(root), wantedVariant, catalog))
                    : Optional.empty();
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }

    /** Outlines a document, however faulty its values. */
    public static Outline of(Node.Mapping document, String wantedVariant, Catalog catalog) {
        List<String> variants = Nodes.opened(document.get(Edits.VARIANTS)).entries().stream()
                .map(Node.Entry::key)
                .toList();
        String variant = variants.contains(wantedVariant) ? wantedVariant : "";
        Edits edits = new Edits(document, variant);
        return new Outline(
                variants,
                variant,
                edits.changes().entries().stream().map(Node.Entry::key).toList(),
                new Outliner(edits.inForce(), catalog).stages());
    }

    public Stream<Stage> walk() {
        return stages.stream().flatMap(Stage::walk);
    }

    /** The stage at a path, or else the nearest that encloses it. */
    public Stage nearest(String path) {
        return walk().filter(stage -> stage.keys().isEmpty() || (path + ".").startsWith(stage.path() + "."))
                .max(Comparator.comparingInt(stage -> stage.path().length()))
                .orElseThrow();
    }

    public boolean changes(Stage stage) {
        return changed.stream().anyMatch(path -> nearest(path).keys().equals(stage.keys()));
    }
}
