package org.clew.ui.runs.internal;

import java.util.Optional;
import java.util.function.IntConsumer;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;

/** Asks how much more to run. */
final class ExtendDialog extends Dialog {
    private static final int MOST = 1000;

    record More(int factor, int repetitions) {}

    private final String name;
    private int factor = 2;
    private int repetitions;

    private ExtendDialog(Shell parent, String name) {
        super(parent);
        this.name = name;
    }

    static Optional<More> ask(Shell parent, String name) {
        ExtendDialog dialog = new ExtendDialog(parent, name);
        return dialog.open() == OK ? Optional.of(new More(dialog.factor, dialog.repetitions)) : Optional.empty();
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Extend " + name);
        Composite area = (Composite) super.createDialogArea(parent);
        Label intro = Controls.paragraph(
                area,
                "The runs go on from their checkpoints, and end just as they would have with the larger budget from"
                        + " the start.");
        ((GridData) intro.getLayoutData()).widthHint = convertWidthInCharsToPixels(56);
        Composite fields = Controls.row(area, 2);
        spinner(fields, "&Multiply each budget by", 1, factor, value -> factor = value);
        spinner(fields, "&Add repetitions", 0, repetitions, value -> repetitions = value);
        return area;
    }

    private static void spinner(Composite parent, String label, int least, int value, IntConsumer listener) {
        new Label(parent, SWT.NONE).setText(label);
        Spinner spinner = new Spinner(parent, SWT.BORDER);
        spinner.setValues(value, least, MOST, 0, 1, 5);
        spinner.addListener(SWT.Modify, _ -> listener.accept(spinner.getSelection()));
    }
}
