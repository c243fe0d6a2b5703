package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.clew.engine.cluster.internal.wire.Order;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.cluster.internal.wire.Report;
import org.clew.engine.runner.Backlog;
import org.clew.engine.runner.Run;
import org.clew.engine.store.StoredRun;

/**
 * Keeps one worker busy for one shift, and stores what it reports. A run belongs to one link at a time, and a link that
 * has met any fault takes nothing more from its worker. So a worker that comes back from the dead stores nothing.
 */
final class Link {
    private final Submission submission;
    private final Backlog backlog;
    private final Line line;
    private final Map<Integer, Run> runs = new LinkedHashMap<>();
    private final Set<Path> delivered = new HashSet<>();
    private int started;
    private boolean closed;

    Link(Submission submission, Line line) {
        this.submission = submission;
        this.backlog = submission.backlog;
        this.line = line;
    }

    /** Works until there is no run left for this worker, which was hired. After a fault, {@link #close} is due. */
    void work() throws IOException {
        line.deliver(submission.kit(), 0);
        int capacity = line.order(new Order.Prepare(submission.build, submission.configurations()), 0)
                .capacity();
        while (true) {
            fill(capacity);
            if (count() == 0) {
                return;
            }
            Report report = line.order(backlog.isStopping() ? new Order.Stop() : new Order.Poll(), count());
            store(report);
            capacity = report.capacity();
        }
    }

    /**
     * Gives back the runs that are under way, and from now on stores nothing.
     *
     * @param crash how the worker's process ended, if that is the reason
     * @return how many there were
     */
    synchronized int close(Optional<String> crash) {
        closed = true;
        int count = runs.size();
        List.copyOf(runs.values()).reversed().forEach(run -> submission.takeBack(run, crash));
        runs.clear();
        return count;
    }

    private synchronized int count() {
        return runs.size();
    }

    private synchronized Optional<Run> take(int capacity) {
        Optional<Run> run = closed || runs.size() >= capacity ? Optional.empty() : backlog.take();
        run.ifPresent(taken -> runs.put(++started, taken));
        return run;
    }

    private void fill(int capacity) throws IOException {
        for (Optional<Run> next = take(capacity); next.isPresent(); next = take(capacity)) {
            StoredRun run = next.get().stored();
            List<Path> lacking = submission.shared.of(run.configuration()).stream()
                    .filter(delivered::add)
                    .toList();
            line.deliver(submission.read(lacking), count());
            String configuration = run.configuration().manifest().name();
            line.order(new Order.Start(started, configuration, run.repetition(), new RunFiles(run).all()), count());
        }
    }

    private synchronized void store(Report report) throws IOException {
        if (closed) {
            return;
        }
        report.notes().forEach(note -> backlog.note("On " + line.worker().name() + ": " + note));
        for (Piece piece : report.shared()) {
            Path file = submission.shared.place(
                    piece, runs.values().stream().map(run -> run.stored().configuration()));
            submission.shared.store(file, piece);
            delivered.add(file);
        }
        for (Report.News news : report.runs()) {
            Run run = runs.get(news.number());
            if (run == null) {
                throw new IOException("it reported on a run that it does not have");
            }
            RunFiles files = new RunFiles(run.stored());
            files.check(news.files());
            files.store(news.files(), news.standing().hasEnded());
            if (news.standing().hasEnded()) {
                runs.remove(news.number());
            }
            backlog.report(run, news.standing());
        }
    }
}
