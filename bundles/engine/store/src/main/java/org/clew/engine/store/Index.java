package org.clew.engine.store;

import java.util.List;

/**
 * The file that makes a folder a results folder.
 *
 * @param configurations their names, in the order of the experiment
 */
public record Index(int format, String experiment, String description, List<String> configurations) {}
