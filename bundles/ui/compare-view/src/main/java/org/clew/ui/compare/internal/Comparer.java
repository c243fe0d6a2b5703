package org.clew.ui.compare.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.RunFilter;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Selection;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Placeholder;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** Reads the selected results, and again while any of their runs may still finish. */
final class Comparer {
    private static final int POLL_MILLISECONDS = 2000;
    private static final String INVITATION =
            "Select an experiment in Runs to compare its configurations. With Ctrl, select any mix of runs and"
                    + " configurations from several experiments.";

    private final Site site;
    private final Control owner;
    private final Placeholder placeholder;
    private final TopicPage page;
    private List<Path> folders = List.of();
    private Options options = Options.DEFAULT.with(RunFilter.ALL);
    private @Nullable Reading shown;

    private record Reading(Comparison comparison, Options options, List<Topic> topics) {}

    Comparer(Composite parent, Site site) {
        this.site = site;
        owner = parent;
        placeholder = new Placeholder(parent, site);
        page = new TopicPage(placeholder.content(), site);
    }

    void start() {
        page.start();
        placeholder.say(INVITATION);
        Popup.button(
                site,
                owner,
                "Choose what is shown, the runs that count and what is tested",
                Icon.EYE,
                whenShown(this::addOptionsTo));
        site.action("Copy the table, or the chart if it has the focus", Icon.COPY, page::copy);
        Popup.button(
                site,
                owner,
                "Copy or export the table, the chart or a report",
                Icon.EXPORT,
                whenShown((menu, reading) -> {
                    page.addExportsTo(menu);
                    menu.separator();
                    menu.item(
                            "Export the Whole Report…",
                            () -> new TableExports(site, owner).saveReport(reading.comparison, reading.options));
                }));
        site.handle(Command.COPY, page::copy);
        site.follow(Selection.Results.class, results -> {
            folders = results.folders();
            options = Options.DEFAULT.with(options.filter());
            read();
        });
        site.every(POLL_MILLISECONDS, () -> {
            if (!folders.isEmpty()
                    && (shown == null
                            || shown.comparison.runs().stream().anyMatch(run -> run.state() != Run.State.FINISHED))) {
                read();
            }
        });
    }

    private Consumer<Popup> whenShown(BiConsumer<Popup, Reading> content) {
        return menu -> Optional.ofNullable(shown)
                .ifPresentOrElse(
                        reading -> content.accept(menu, reading),
                        () -> menu.item("Select results first", () -> {}).setEnabled(false));
    }

    private void addOptionsTo(Popup menu, Reading reading) {
        page.addLayoutsTo(menu);
        menu.separator();
        menu.check(
                "Only Runs That Solve All Their Training Mazes",
                options.filter() == RunFilter.SUCCESSFUL,
                only -> choose(options.with(only ? RunFilter.SUCCESSFUL : RunFilter.ALL)));
        Popup against = menu.submenu("Test the Others Against");
        against.choice("Each Other", options.against().isEmpty(), () -> choose(Options.DEFAULT.with(options.filter())));
        for (Group group : reading.comparison.groups()) {
            against.choice(
                    group.label(),
                    options.against().equals(Optional.of(group.label())),
                    () -> choose(options.withAgainst(group.label())));
        }
    }

    private void choose(Options chosen) {
        options = chosen;
        read();
    }

    private void read() {
        List<Path> paths = folders;
        Options chosen = options;
        Optional<Reading> last = Optional.ofNullable(shown);
        site.background(
                "Comparing the results",
                () -> {
                    Comparison comparison = Comparison.of(paths);
                    return last.filter(old -> old.options.equals(chosen) && old.comparison.equals(comparison))
                            .orElseGet(() -> new Reading(
                                    comparison,
                                    chosen,
                                    comparison.groups().isEmpty() ? List.of() : Topic.all(comparison, chosen)));
                },
                this::show);
    }

    private void show(Reading reading) {
        Comparison comparison = reading.comparison;
        if (reading.topics.isEmpty()) {
            shown = null;
            placeholder.say(comparison.problems().isEmpty() ? INVITATION : String.join("\n", comparison.problems()));
        } else if (!reading.equals(shown)) {
            shown = reading;
            placeholder.showContent();
            page.show(
                    reading.topics,
                    comparison.overview()
                            + comparison.problems().stream()
                                    .limit(1)
                                    .map(". "::concat)
                                    .collect(Collectors.joining()));
        }
    }
}
