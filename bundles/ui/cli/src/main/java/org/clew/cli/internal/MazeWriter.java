package org.clew.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.clew.engine.analysis.Words;
import org.clew.engine.binding.MazeFiles;
import org.jspecify.annotations.Nullable;

/** Writes mazes in one format, to standard output, a file or a folder. */
record MazeWriter(Session session, MazeFormat format) {
    /** The format that is named; else the only one with the file's extension; else the default. */
    static MazeWriter of(Session session, @Nullable String format, @Nullable Path out) {
        MazeFormat chosen = session.binder().plugin(MazeFormat.class, MazeOptions.option("--format", format));
        if (format != null || out == null) {
            return new MazeWriter(session, chosen);
        }
        if (Output.hasExtension(out, "svg")) {
            throw new BadInputException(
                    out + ": SVG is a picture, not a maze format. Draw one with 'clew maze render'.");
        }
        List<MazeFormat> matching = session.mazeFiles().formats().values().stream()
                .filter(candidate -> Output.hasExtension(out, candidate.extension()))
                .toList();
        return new MazeWriter(session, matching.size() == 1 ? matching.getFirst() : chosen);
    }

    /**
     * Writes mazes by their names, which lack the extension. Nothing is written unless the format can hold them all.
     *
     * @param toFolder whether {@code out} is a folder even if it does not exist yet
     */
    void write(SequencedMap<String, Maze> mazes, @Nullable Path out, boolean toFolder) {
        SequencedMap<String, byte[]> contents = new LinkedHashMap<>();
        mazes.forEach((name, maze) -> contents.put(name + "." + format.extension(), encode(name, maze)));
        if (out == null && contents.size() > 1 && !format.extension().equals("txt")) {
            throw new BadInputException("this format needs a file for each maze: name a folder with --out.");
        }
        if (out == null) {
            String gap = "";
            for (byte[] content : contents.values()) {
                session.out().print(gap);
                Output.write(session, null, content);
                gap = "\n";
            }
        } else if (toFolder || Files.isDirectory(out)) {
            if (Files.isRegularFile(out)) {
                throw new BadInputException(out + " is a file, and these mazes need a folder: name another.");
            }
            contents.forEach((name, content) -> Output.write(session, out.resolve(name), content));
            session.note("Wrote " + Words.count(contents.size(), "maze") + " to " + out + ".");
        } else {
            Output.write(session, out, contents.firstEntry().getValue());
        }
    }

    private byte[] encode(String name, Maze maze) {
        try {
            return MazeFiles.encode(format, maze);
        } catch (BadInputException e) {
            throw e.at(name);
        }
    }
}
