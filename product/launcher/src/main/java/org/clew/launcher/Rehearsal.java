package org.clew.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.List;
import org.clew.host.Application;
import org.osgi.framework.BundleException;

/**
 * Carries out several commands in one process, until one fails. The build learns from it which classes to archive, and
 * tries the manual's examples with it. Each line of standard input is a command, with tabs between its arguments.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments)
            throws BundleException, IOException, ReflectiveOperationException, URISyntaxException {
        Application application = Launcher.start();
        for (String line : new String(System.in.readAllBytes(), UTF_8).lines().toList()) {
            int status = application.run(List.of(line.split("\t", -1)));
            if (status != 0) {
                System.err.println("This failed: clew " + line.replace('\t', ' '));
                System.exit(status);
            }
        }
        System.exit(0);
    }
}
