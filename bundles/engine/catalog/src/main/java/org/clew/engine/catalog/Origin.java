package org.clew.engine.catalog;

/**
 * The bundle that a plugin comes from.
 *
 * @param version changes whenever the code may have
 * @param builtIn whether it is part of Clew
 */
public record Origin(String bundle, String version, boolean builtIn) {}
