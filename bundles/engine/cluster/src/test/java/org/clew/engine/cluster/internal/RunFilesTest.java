package org.clew.engine.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.store.Disk;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunFilesTest {
    @TempDir
    Path folder;

    private StoredRun there;
    private StoredRun here;

    @BeforeEach
    void makeRuns() {
        there = new StoredConfiguration(folder.resolve("worker/plain"), null).run(1);
        here = new StoredConfiguration(folder.resolve("user/plain"), null).run(1);
    }

    @Test
    void aHistoryTravelsWholeOnceAndThenOnlyItsNewRows() throws IOException {
        write(here.historyFile(), "kept,lost");
        write(there.historyFile(), "kept,lost");
        RunFiles sender = new RunFiles(there);
        sender.assumeSent();
        assertThat(sender.changes()).isEmpty();

        write(there.historyFile(), "kept,");
        receive(sender.changes(), false);
        Files.writeString(there.historyFile(), "new", StandardOpenOption.APPEND);
        List<Piece> more = sender.changes();
        receive(more, false);

        assertThat(Piece.size(more)).isEqualTo(3);
        assertThat(here.historyFile()).hasContent("kept,new");
    }

    @Test
    void aLargeCheckpointHoldsUpNoHistoryAndComesAtTheEnd() throws IOException {
        write(there.checkpointFile(), "x".repeat(10_000_000));
        write(there.historyFile(), "rows");
        RunFiles sender = new RunFiles(there);

        assertThat(sender.changes()).extracting(Piece::path).containsExactly("history.csv");
        assertThat(sender.all()).extracting(Piece::path).contains("checkpoint.cbor");
    }

    @Test
    void theSummaryWaitsForTheEndWhichAlsoDropsWhatTheRunDropped() throws IOException {
        write(here.path().resolve("test-old.json"), "of an earlier champion");
        write(here.path().resolve("notes.txt"), "the user's");
        write(there.checkpointFile(), "checkpoint");
        write(there.summaryFile(), "summary");
        write(there.path().resolve("status.json"), "the worker's");
        RunFiles sender = new RunFiles(there);

        receive(sender.changes(), false);
        assertThat(here.summaryFile()).doesNotExist();
        receive(sender.all(), true);

        assertThat(here.path().toFile().list())
                .containsExactlyInAnyOrder("checkpoint.cbor", "summary.json", "notes.txt");
    }

    @ParameterizedTest
    @CsvSource({
        "../2/summary.json, 0",
        "deeper/a.json, 0",
        "status.json, 0",
        "run.sh, 0",
        "champion.json, 1",
        "history.csv, 7"
    })
    void aWorkerWritesNothingButItsRunsResults(String path, long offset) {
        assertThatThrownBy(() -> receive(List.of(new Piece(path, offset, new byte[1])), false))
                .isInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"results.json", "plain/configuration.json", "other/baseline-a.json", "_inputs/0a.cbor"})
    void norAnySharedFileButBaselinesAndPreparedWork(String path) {
        assertThatThrownBy(() -> new SharedFiles(folder.resolve("user"))
                        .place(new Piece(path, 0, new byte[1]), Stream.of(here.configuration())))
                .isInstanceOf(IOException.class);
    }

    private void receive(List<Piece> pieces, boolean whole) throws IOException {
        RunFiles receiver = new RunFiles(here);
        receiver.check(pieces);
        receiver.store(pieces, whole);
    }

    private static void write(Path file, String text) {
        Disk.write(file, text.getBytes(UTF_8));
    }
}
