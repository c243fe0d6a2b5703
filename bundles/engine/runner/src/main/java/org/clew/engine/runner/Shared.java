package org.clew.engine.runner;

import org.clew.engine.store.BaselineResult;
import org.clew.engine.store.ResultsWriter;

/** What all runs of an experiment have in common. */
record Shared(
        Crew crew,
        ResultsWriter results,
        Runner.Listener listener,
        Once<Preparations.Result> prepared,
        Once<BaselineResult> baselines) {

    Shared(Crew crew, ResultsWriter results, Runner.Listener listener) {
        this(crew, results, listener, new Once<>(), new Once<>());
    }
}
