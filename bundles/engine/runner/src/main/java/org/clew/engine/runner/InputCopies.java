package org.clew.engine.runner;

import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.SequencedMap;
import org.clew.engine.binding.Input;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Disk;
import org.clew.engine.store.ResultsWriter;

/** Keeps a copy of the files that an experiment names with its results, so that they can be replayed and extended anywhere. */
final class InputCopies {
    private final IdentityHashMap<Input, String> names = new IdentityHashMap<>();

    /** Copies a file or folder once, and gives its path as seen from a configuration's folder. */
    String keep(Input input, Path configuration) {
        return names.computeIfAbsent(input, _ -> {
            SequencedMap<String, byte[]> files = files(input);
            Digest digest = new Digest();
            files.forEach((name, content) -> digest.add(name).add(content));
            String folder = ResultsWriter.inputsFromConfiguration(digest.finish());
            files.forEach((name, content) ->
                    Disk.write(configuration.resolve(folder).resolve(name).normalize(), content));
            return folder;
        });
    }

    /** Champions from several runs all have one name, so they are numbered in the order in which they were read. */
    private static SequencedMap<String, byte[]> files(Input input) {
        boolean distinct = input.items().stream()
                        .map(item -> item.file().getFileName())
                        .distinct()
                        .count()
                == input.items().size();
        SequencedMap<String, byte[]> files = new LinkedHashMap<>();
        for (Input.Item item : input.items()) {
            files.put(
                    (distinct ? "" : String.format(Locale.ROOT, "%07d-", files.size()))
                            + item.file().getFileName(),
                    item.content());
        }
        return files;
    }
}
