package org.clew.cli.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import org.clew.engine.authoring.PluginKind;
import org.clew.engine.authoring.Scaffold;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new-plugin",
        description = "Writes a Maven project holding one working, tested plugin.",
        footer = {"", "Example: clew new-plugin nudge --kind mutation --id nudge"})
final class NewPluginCommand implements Runnable {
    private final Session session;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    Path folder = Path.of("");

    @Option(
            names = "--kind",
            required = true,
            paramLabel = "KIND",
            completionCandidates = Kinds.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    String kind = "";

    @Option(
            names = "--id",
            required = true,
            paramLabel = "ID",
            description = "Its name in experiment files: lower-case words joined by hyphens.")
    String id = "";

    static final class Kinds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(PluginKind.values()).map(PluginKind::id).iterator();
        }
    }

    NewPluginCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        Scaffold scaffold = new Scaffold(PluginKind.of(kind), id.strip().toLowerCase(Locale.ROOT));
        Path source = scaffold.write(folder, session.host(), session.catalog());
        session.out().println("Wrote the plugin " + source + ".");
        session.out().println("To build and try it, in " + folder + ":");
        session.out().println("  mvn package");
        session.out().println("  " + scaffold.trial());
        session.out()
                .println("If clew is not on your PATH, it is in "
                        + session.host().home().resolve("bin") + ".");
    }
}
