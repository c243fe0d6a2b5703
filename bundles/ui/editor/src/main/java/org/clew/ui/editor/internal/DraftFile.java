package org.clew.ui.editor.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.clew.engine.document.Documents;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.store.Disk;
import org.clew.ui.view.Command;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.FileChoice;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** Opens and saves the draft, and notices when another program changes its file. */
final class DraftFile {
    private static final String REMEMBERED = "file";
    private static final int WATCH_MILLISECONDS = 1500;

    private final Control owner;
    private final Site site;
    private final Draft draft;
    private Optional<Path> path = Optional.empty();

    DraftFile(Control owner, Site site, Draft draft) {
        this.owner = owner;
        this.site = site;
        this.draft = draft;
        site.handle(Command.SAVE, () -> path.ifPresentOrElse(this::save, this::saveAs));
        site.handle(Command.SAVE_AS, this::saveAs);
        Optional<Path> last =
                site.recall(REMEMBERED).filter(name -> !name.isEmpty()).map(Path::of);
        load(() -> last.filter(Files::isRegularFile)
                .<Source>map(Source.OnDisk::new)
                .orElseGet(Source.Blank::new));
        site.follow(Source.Edit.class, edit -> {
            if (site.mayDiscard()) {
                load(edit::source);
            }
        });
        site.every(WATCH_MILLISECONDS, () -> path.ifPresent(this::takeUpChanges));
    }

    private void load(Supplier<Source> wanted) {
        site.background(
                "Opening the experiment",
                () -> {
                    Source source = wanted.get();
                    return Map.entry(source, source.load());
                },
                loaded -> {
                    setPath(loaded.getKey() instanceof Source.OnDisk(Path file) ? Optional.of(file) : Optional.empty());
                    draft.open(loaded.getValue());
                });
    }

    private void setPath(Optional<Path> file) {
        path = file;
        site.remember(REMEMBERED, file.map(Path::toString).orElse(""));
    }

    /** With no edits of its own, the draft follows the file; that can be undone like any change. */
    private void takeUpChanges(Path file) {
        ExperimentFile known = draft.saved();
        site.background(
                "Watching " + file.getFileName(),
                () -> changed(file, known),
                changed -> changed.filter(_ -> draft.saved().equals(known) && !draft.isDirty())
                        .ifPresent(fresh -> {
                            draft.setText(fresh.text(), "");
                            draft.markSaved(fresh);
                        }));
    }

    private Optional<ExperimentFile> changed(Path file, ExperimentFile known) {
        return Files.isRegularFile(file) && !Arrays.equals(Documents.content(file), known.content())
                ? Optional.of(new Source.OnDisk(file).load())
                : Optional.empty();
    }

    private void save(Path file) {
        ExperimentFile known = draft.saved();
        site.background("Saving the experiment", () -> changed(file, known).isPresent(), conflicts -> {
            if (!conflicts || mayOverwrite(file)) {
                write(file);
            }
        });
    }

    private boolean mayOverwrite(Path file) {
        String question = LegacyActionTools.escapeMnemonics(
                file + " has been changed by another program. Overwrite those changes?");
        return MessageDialog.open(
                        MessageDialog.WARNING,
                        owner.getShell(),
                        "Changed on disk",
                        question,
                        SWT.NONE,
                        "Cancel",
                        "&Overwrite")
                == 1;
    }

    private void saveAs() {
        FileChoice choice = new FileChoice(owner, "Save Experiment").type("Experiments", "yaml", "yml", "json");
        path.ifPresent(file -> choice.in(file.resolveSibling("")));
        choice.save(path.map(file -> String.valueOf(file.getFileName()))
                        .orElse(FileChoice.nameFor(draft.saved().name(), "yaml")))
                .ifPresent(this::write);
    }

    private void write(Path file) {
        byte[] content = draft.file().content();
        site.background(
                "Saving the experiment",
                () -> {
                    // Writing replaces the file, which must not turn a link into a copy.
                    Disk.write(Files.exists(file) ? file.toRealPath() : file, content);
                    return ExperimentFile.at(file);
                },
                written -> {
                    setPath(Optional.of(file));
                    draft.markSaved(written);
                    // An editor that is opened anew then comes back to this file.
                    site.select(new Source.Edit(new Source.OnDisk(file)));
                    site.status("Saved " + file + ".");
                });
    }
}
