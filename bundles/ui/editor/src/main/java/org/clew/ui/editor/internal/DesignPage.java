package org.clew.ui.editor.internal;

import java.util.Optional;
import org.clew.ui.view.Site;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The diagram, beside the form of the stage that is selected in it. */
final class DesignPage {
    private final Draft draft;
    private final SashForm sashes;
    private final Diagram diagram;
    private final StageForm form;
    private String selected = "algorithm";

    DesignPage(Composite parent, Site site, Draft draft) {
        this.draft = draft;
        sashes = new SashForm(parent, SWT.HORIZONTAL);
        StageActions actions = new StageActions(draft, this::select);
        diagram = new Diagram(sashes, site, actions);
        form = new StageForm(sashes, site, draft, actions);
        sashes.setWeights(53, 47);
    }

    Control control() {
        return sashes;
    }

    private void select(String path) {
        selected = path;
        update();
    }

    void update() {
        draft.outline().ifPresent(outline -> {
            markFault();
            form.show(outline, outline.nearest(selected));
        });
    }

    void markFault() {
        draft.outline()
                .ifPresent(outline -> diagram.show(
                        outline,
                        outline.nearest(selected),
                        Optional.of(draft.check().path())
                                .filter(path -> !path.isEmpty())
                                .map(outline::nearest)));
    }
}
