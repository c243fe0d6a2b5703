package org.clew.ui.runs;

import org.clew.engine.experiment.ExperimentFile;

/** Selecting this queues an experiment, as its text is now, whether saved or not. */
public record RunRequest(ExperimentFile file) {}
