package org.clew.api.genome;

/** The heritable part of an agent. It is immutable, and genomes with the same genes are equal. */
public interface Genome {}
