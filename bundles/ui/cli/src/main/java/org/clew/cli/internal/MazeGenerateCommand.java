package org.clew.cli.internal;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.engine.experiment.Recipe;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description = "Makes mazes. The same options give the same mazes.",
        footer = {"", "Example: clew maze generate --generator dfs --size 20x10 --braid 0.3 --count 50 --out mazes"})
final class MazeGenerateCommand implements Runnable {
    private final Session session;

    @Mixin
    MazeOptions options = new MazeOptions();

    @Option(
            names = "--format",
            paramLabel = "MAZE-FORMAT",
            description = "A maze format. Default: by the file's extension, else wall-text.")
    @Nullable
    String format;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "PATH",
            description = "A file, or with --count a folder. Default: standard output.")
    @Nullable
    String typedOut;

    MazeGenerateCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        Path out = typedOut == null ? null : Path.of(typedOut);
        MazeWriter writer = MazeWriter.of(session, format, out);
        // Drawn apart from any test set, so that they are fit to train on.
        Recipe.TestMazes set = options.bind(session.binder(), 1);
        List<Maze> mazes = set.source().draw(set.count(), Rng.of(options.seed, "generate"));
        String name = "maze-%0" + Integer.toString(mazes.size()).length() + "d";
        SequencedMap<String, Maze> named = new LinkedHashMap<>();
        mazes.forEach(maze -> named.put(String.format(Locale.ROOT, name, named.size() + 1), maze));
        boolean namesAFile =
                out != null && Output.hasExtension(out, writer.format().extension());
        boolean namesAFolder = typedOut != null && typedOut.endsWith("/");
        writer.write(named, out, mazes.size() > 1 || namesAFolder || (options.count != null && !namesAFile));
    }
}
