package org.clew.ui.runs.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.engine.store.RunState;

/**
 * A row of the Runs view: a results folder, a configuration or a run.
 *
 * @param share of its work that is done
 * @param note what there is to say of it in a few words
 * @param fault why it failed or cannot be read; otherwise empty
 */
record Entry(Path path, String name, RunState state, double share, String note, String fault, List<Entry> children) {

    /** Sums up its children. */
    static Entry of(Path path, String name, List<Entry> children) {
        List<Entry> runs = children.stream().flatMap(Entry::runs).toList();
        Set<RunState> states = runs.stream().map(Entry::state).collect(Collectors.toSet());
        RunState state = Stream.of(RunState.RUNNING, RunState.FAILED)
                .filter(states::contains)
                .findFirst()
                .orElse(states.size() == 1 ? runs.getFirst().state() : RunState.STOPPED);
        long finished = runs.stream().filter(Entry::isFinished).count();
        String note = (state == RunState.FINISHED ? "" : finished + " of ") + Words.count(runs.size(), "run");
        String fault = runs.stream()
                .map(Entry::fault)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        return new Entry(
                path,
                name,
                state,
                runs.stream().mapToDouble(Entry::share).average().orElse(0),
                note,
                fault,
                children);
    }

    Entry with(RunState other, String text) {
        return new Entry(path, name, other, share, text, fault, children);
    }

    boolean isFinished() {
        return state == RunState.FINISHED;
    }

    /** This entry and all below it. */
    Stream<Entry> walk() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Entry::walk));
    }

    Stream<Entry> runs() {
        return walk().filter(entry -> entry.children.isEmpty());
    }

    String percent() {
        return (int) (share * 100) + "%";
    }
}
