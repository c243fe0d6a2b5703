package org.clew.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import org.clew.engine.store.Disk;

/** The archive of classes that users' processes start from, and that saves each of a test's about a third of a second. */
final class ClassArchive {
    /** The JVM's option for it. A JVM passes over an archive that is missing or does not fit. */
    static final String OPTION = "-XX:SharedArchiveFile=" + make();

    private ClassArchive() {}

    private static Path make() {
        if (File.separatorChar == '/') {
            ProcessBuilder script = new ProcessBuilder(
                            Product.HOME
                                    .resolve("../../scripts/archive-classes.sh")
                                    .toString(),
                            Product.HOME.toString(),
                            Product.JAVA)
                    .redirectErrorStream(true);
            Process making = Disk.writing(Product.HOME, script::start);
            String said = new String(Disk.reading(Product.HOME, making.getInputStream()::readAllBytes), UTF_8);
            if (making.onExit().join().exitValue() != 0) {
                throw new AssertionError("The classes could not be archived: " + said);
            }
        }
        return Product.HOME.resolve("lib/classes.jsa");
    }
}
