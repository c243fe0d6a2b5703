package org.clew.cli.internal;

import picocli.CommandLine.Option;

/** The option of a command that lists rows, for people or for programs. */
final class Listing {
    private enum Format {
        TEXT,
        CSV
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text or csv. Default: text.")
    private Format format = Format.TEXT;

    boolean isCsv() {
        return format == Format.CSV;
    }
}
