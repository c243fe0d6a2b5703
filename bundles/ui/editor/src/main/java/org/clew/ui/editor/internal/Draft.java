package org.clew.ui.editor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.ui.editor.internal.model.Edits;
import org.clew.ui.editor.internal.model.Flow;
import org.clew.ui.editor.internal.model.Nodes;
import org.clew.ui.editor.internal.model.Outline;
import org.clew.ui.editor.internal.model.UndoableText;
import org.clew.ui.editor.internal.model.YamlPatch;
import org.clew.ui.view.Problem;
import org.clew.ui.view.Site;

/** The experiment that is being edited. Its text is the only truth: the diagram and the forms are drawn from it. */
final class Draft {
    private final Site site;
    private final PluginRegistry plugins;
    private final Checker checker;
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> checkListeners = new ArrayList<>();
    private ExperimentFile saved = new ExperimentFile("untitled", "untitled", new byte[0], Path.of(""));
    private UndoableText history = new UndoableText("");
    private String variant = "";
    private Optional<Outline> outline = Optional.empty();
    private Check check = Check.passed("");

    Draft(Site site, PluginRegistry plugins, Checker checker) {
        this.site = site;
        this.plugins = plugins;
        this.checker = checker;
    }

    /** Hears the outcome of each check, which may come long after the change. */
    void listenToCheck(Runnable listener) {
        checkListeners.add(listener);
    }

    /** Hears of every change, once the outline is up to date with it. */
    void listen(Runnable listener) {
        listeners.add(listener);
    }

    String text() {
        return history.text();
    }

    String gesture() {
        return history.gesture();
    }

    Optional<Outline> outline() {
        return outline;
    }

    Check check() {
        return check;
    }

    ExperimentFile saved() {
        return saved;
    }

    boolean isDirty() {
        return !text().equals(saved.text());
    }

    ExperimentFile file() {
        return new ExperimentFile(saved.name(), saved.source(), text().getBytes(UTF_8), saved.folder());
    }

    void open(ExperimentFile file) {
        history = new UndoableText(file.text());
        variant = "";
        markSaved(file);
    }

    void markSaved(ExperimentFile file) {
        saved = file;
        site.setSubject(file.name());
        refresh();
    }

    void setText(String text, String gesture) {
        history.change(text, gesture);
        refresh();
    }

    /** Changes the document in the variant that is shown. */
    void edit(String gesture, Function<Edits, Node.Mapping> change) {
        Flow flow = Documents.isJson(saved.source()) ? Flow.JSON : Flow.YAML;
        try {
            setText(YamlPatch.apply(text(), change.apply(edits()), flow), gesture);
        } catch (BadInputException e) {
            site.report(new Problem(saved.name(), String.valueOf(e.getMessage()), ""));
            refresh();
        }
    }

    Edits edits() {
        Node.Mapping document = Nodes.opened(Nodes.parse(text()));
        // An undo may have taken the variant away.
        boolean exists = Nodes.opened(document.get("variants")).entries().stream()
                .anyMatch(entry -> entry.key().equals(variant));
        return new Edits(document, exists ? variant : "");
    }

    /** Files as the experiment should name them: from its own folder, if they lie there. */
    Node naming(List<Path> files) {
        Path home = saved.folder().toAbsolutePath();
        return Nodes.list(files.stream()
                .map(file -> file.startsWith(home) && !file.equals(home) ? home.relativize(file) : file)
                .map(file -> Nodes.text(file.toString()))
                .toList());
    }

    void showVariant(String name) {
        variant = name;
        history.endGesture();
        refresh();
    }

    void undo() {
        history.undo();
        refresh();
    }

    void redo() {
        history.redo();
        refresh();
    }

    /** Reads the text again, as is also needed when plugins come or go. */
    void refresh() {
        String text = text();
        String shown = variant;
        ExperimentFile file = file();
        site.setDirty(isDirty());
        site.select(new Source.Current(Optional.of(file)));
        site.background("Reading the experiment", () -> Outline.of(text, shown, plugins.catalog()), result -> {
            if (text.equals(text()) && shown.equals(variant)) {
                outline = result;
                listeners.forEach(Runnable::run);
            }
        });
        Consumer<Check> late = result -> site.later(() -> {
            if (!accept(text, result)) {
                refresh();
            }
        });
        site.background(
                "Checking the experiment",
                () -> checker.check(file, () -> site.later(() -> accept(text(), Check.PENDING)), late),
                result -> accept(text, result));
    }

    /** False if the text has changed since it was checked. */
    private boolean accept(String checked, Check result) {
        boolean isCurrent = checked.equals(text());
        if (isCurrent) {
            check = result;
            checkListeners.forEach(Runnable::run);
        }
        return isCurrent;
    }
}
