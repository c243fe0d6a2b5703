package org.clew.cli.internal;

import java.nio.file.Path;
import org.clew.api.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of a command that turns a maze into something else. */
final class Conversion {
    @Parameters(index = "0", paramLabel = "MAZE", description = "What to read, in any maze format.")
    Path source = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OUT",
            description = "Where to write. Default: standard output.")
    @Nullable
    Path argument;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "PATH",
            description = "The same as OUT.")
    @Nullable
    Path option;

    /** Null for standard output. */
    @Nullable
    Path destination() {
        if (argument != null && option != null) {
            throw new BadInputException("both " + argument + " and --out say where to write: give one.");
        }
        return option == null ? argument : option;
    }
}
