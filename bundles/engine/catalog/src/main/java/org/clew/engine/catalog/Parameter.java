package org.clew.engine.catalog;

/**
 * A declared parameter.
 *
 * @param defaultValue as YAML; empty if none is declared
 * @param inline whether its own keys stand among those of the enclosing record, so that it has no key of its own
 */
public record Parameter(String key, String meaning, ValueType type, String defaultValue, boolean inline) {}
