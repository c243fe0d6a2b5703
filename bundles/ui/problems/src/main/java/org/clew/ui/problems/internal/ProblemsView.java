package org.clew.ui.problems.internal;

import java.util.List;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Problem;
import org.clew.ui.view.Site;
import org.clew.ui.view.View;
import org.clew.ui.view.ViewInfo;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** Lists what went wrong in plain words; selecting a problem shows all of its message and its detail. */
@Component
public final class ProblemsView implements View {

    @Override
    public ViewInfo info() {
        return ViewInfo.of("problems", "Problems", Icon.WARNING.url());
    }

    @Override
    public void create(Composite parent, Site site) {
        SashForm sashes = new SashForm(parent, SWT.HORIZONTAL);
        Composite left = new Composite(sashes, SWT.NONE);
        left.setLayout(new TableColumnLayout());
        TableViewer table = new TableViewer(left, SWT.SINGLE | SWT.FULL_SELECTION);
        table.getTable().setHeaderVisible(true);
        table.setContentProvider(ArrayContentProvider.getInstance());
        Controls.column(
                table,
                "Problem",
                3,
                ColumnLabelProvider.createTextImageProvider(
                        problem -> ((Problem) problem)
                                .message()
                                .lines()
                                .findFirst()
                                .orElse(""),
                        _ -> Icon.ERROR.image()));
        Controls.column(
                table, "Source", 1, ColumnLabelProvider.createTextProvider(problem -> ((Problem) problem).source()));

        StyledText detail = new StyledText(sashes, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        detail.setMargins(10, 8, 10, 8);
        detail.setAlwaysShowScrollBars(false);
        sashes.setMaximizedControl(left);
        table.addSelectionChangedListener(event -> {
            if (event.getStructuredSelection().getFirstElement() instanceof Problem problem) {
                detail.setText((problem.message() + "\n\n" + problem.detail()).strip());
                detail.setStyleRange(new StyleRange(
                        0, Math.min(problem.message().length(), detail.getCharCount()), null, null, SWT.BOLD));
                sashes.setMaximizedControl(null);
            } else {
                detail.setText("");
                sashes.setMaximizedControl(left);
            }
        });

        Runnable copy = () -> {
            detail.selectAll();
            detail.copy();
            detail.setSelection(0);
        };
        site.handle(Command.COPY, copy);
        site.action("Copy the selected problem with its detail", Icon.COPY, copy);
        site.action("Clear all problems", Icon.DELETE, () -> {
            site.select(new Problem.Log(List.of()));
            table.setInput(List.of());
        });
        site.follow(Problem.Log.class, log -> table.setInput(log.problems()));
    }
}
