package org.clew.ui.wizard.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.engine.authoring.PluginKind;
import org.clew.engine.authoring.Scaffold;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.store.StorageException;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.FileChoice;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Asks for a plugin's kind, id and place, and says as the user types whether they will do. */
final class NewPluginDialog extends Dialog {
    private final Catalog catalog;
    private @Nullable Runnable validation;
    private @Nullable Project project;

    record Project(Scaffold scaffold, Path folder) {}

    NewPluginDialog(Shell parent, Catalog catalog) {
        super(parent);
        this.catalog = catalog;
    }

    Optional<Project> ask() {
        return open() == OK ? Optional.ofNullable(project) : Optional.empty();
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("New Plugin");
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .margins(20, 16)
                .spacing(10, 8)
                .applyTo(area);
        GridDataFactory wide = GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .span(2, 1);

        new Label(area, SWT.NONE).setText("&Kind");
        Combo kind = new Combo(area, SWT.READ_ONLY);
        Arrays.stream(PluginKind.values()).forEach(each -> kind.add(each.id() + ": " + each.summary()));
        kind.select(PluginKind.MUTATION.ordinal());
        wide.applyTo(kind);

        new Label(area, SWT.NONE).setText("&Id");
        Text id = new Text(area, SWT.BORDER);
        id.setText("my-plugin");
        wide.applyTo(id);

        new Label(area, SWT.NONE).setText("In &folder");
        Text place = new Text(area, SWT.BORDER);
        place.setText(Path.of("").toAbsolutePath().toString());
        wide.copy()
                .span(1, 1)
                .hint(convertWidthInCharsToPixels(45), SWT.DEFAULT)
                .applyTo(place);
        Controls.button(
                area,
                "&Browse…",
                () -> new FileChoice(area, "Folder for the Project")
                        .openFolder()
                        .map(Path::toString)
                        .ifPresent(place::setText));

        Label verdict = new Label(area, SWT.WRAP);
        wide.copy()
                .span(3, 1)
                .hint(convertWidthInCharsToPixels(60), convertHeightInCharsToPixels(3))
                .indent(0, 6)
                .applyTo(verdict);
        Runnable check = () -> {
            Controls.setText(
                    verdict,
                    validate(
                            PluginKind.values()[kind.getSelectionIndex()],
                            id.getText().strip(),
                            place.getText().strip()));
            getButton(IDialogConstants.OK_ID).setEnabled(project != null);
        };
        List.of(kind, id, place).forEach(field -> field.addListener(SWT.Modify, _ -> check.run()));
        validation = check;
        id.setFocus();
        id.selectAll();
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "Create", true);
        createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
        requireNonNull(validation).run();
    }

    private String validate(PluginKind kind, String id, String place) {
        project = null;
        try {
            Scaffold scaffold = new Scaffold(kind, id);
            Path folder = Path.of(place).toAbsolutePath().resolve(id);
            scaffold.check(folder, catalog);
            project = new Project(scaffold, folder);
            return "Writes a Maven project with a working " + kind.id() + " and its test to " + folder + ".";
        } catch (BadInputException | StorageException | InvalidPathException e) {
            return e.getMessage() + ".";
        }
    }
}
