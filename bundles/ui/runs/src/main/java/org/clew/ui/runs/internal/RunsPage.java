package org.clew.ui.runs.internal;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.clew.engine.analysis.Words;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The widgets of the Runs view. */
final class RunsPage {
    private final Site site;
    private final RunsTree tree;
    private final Label detail;
    private final Button compare;
    private final Map<Operation, IAction> actions = new EnumMap<>(Operation.class);
    private Optional<Desk> desk = Optional.empty();

    RunsPage(Composite parent, Site site) {
        this.site = site;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        tree = new RunsTree(
                parent,
                site,
                paths -> desk.ifPresent(present -> present.listing().choose(paths)));
        Controls.rule(parent, site.palette());
        Composite footer = Controls.row(parent, 1);
        GridLayoutFactory.fillDefaults().margins(10, 8).applyTo(footer);
        detail = Controls.note(footer, "", site.palette());
        compare = Controls.button(footer, "Compare", () -> site.show("compare"));
        compare.setImage(Icon.COMPARE.image());
        compare.setToolTipText(
                "Show what is selected in the Compare view. Hold Ctrl to select several experiments, configurations or"
                        + " runs.");

        MenuManager menu = new MenuManager();
        for (Operation operation : Operation.values()) {
            IAction action = site.action(
                    Action.removeMnemonics(operation.label),
                    operation.icon,
                    () -> desk.ifPresent(present -> present.perform(operation)));
            actions.put(operation, action);
            menu.add(action);
        }
        menu.add(new Separator());
        menu.add(new Action("Remove from the List") {
            @Override
            public void run() {
                desk.ifPresent(present -> present.listing().subject().ifPresent(present::forget));
            }
        });
        tree.control().setMenu(menu.createContextMenu(tree.control()));
        parent.addListener(SWT.Dispose, _ -> menu.dispose());
    }

    void show(Desk now) {
        desk = Optional.of(now);
        List<Entry> chosen = now.listing().chosen();
        tree.show(now.listing().entries(), chosen);
        actions.forEach((operation, action) -> action.setEnabled(now.allows(operation)));
        compare.setEnabled(chosen.stream().flatMap(Entry::runs).anyMatch(Entry::isFinished));
        String fault = chosen.stream()
                .map(Entry::fault)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        detail.setForeground(
                fault.isEmpty() ? site.palette().muted() : site.palette().bad());
        if (Controls.setText(detail, fault.isEmpty() ? describe(now.listing().entries(), chosen) : fault)) {
            detail.requestLayout();
        }
    }

    private static String describe(List<Entry> all, List<Entry> chosen) {
        if (all.isEmpty()) {
            return "No results yet. Start an experiment with F5, or open a results folder from the File menu.";
        }
        return switch (chosen.size()) {
            case 0 -> "Select an experiment, a configuration or a run to see it in the other views.";
            case 1 -> shorten(chosen.getFirst().path());
            default ->
                Words.count(chosen.stream().flatMap(Entry::runs).distinct().count(), "run") + " selected";
        };
    }

    private static String shorten(Path path) {
        Path here = Path.of("").toAbsolutePath();
        return (path.startsWith(here) ? here.relativize(path) : path).toString();
    }
}
