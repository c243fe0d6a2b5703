package org.clew.cli.internal;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Locations;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.catalog.Stall;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.runner.Clusters;
import org.clew.host.Application;
import org.clew.host.Host;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;

/** The services that commands use. Results go to {@code out}; progress and messages go to {@code err}. */
record Session(
        BundleContext context,
        Host host,
        PluginRegistry registry,
        PluginFolders folders,
        PrintWriter out,
        PrintWriter err) {

    void note(String message) {
        err.println(message);
    }

    void startBuiltInPlugins() {
        host.startFeature("plugins");
    }

    /** Loads the built-in plugins and the user's, and tells of any that cannot be used. */
    void loadPlugins(List<Path> extra) {
        startBuiltInPlugins();
        folders.load(extra);
        pluginProblems().forEach(problem -> note("Warning: " + problem));
        folders.extra().stream()
                .filter(place -> Files.exists(place.resolve("pom.xml")))
                .filter(project ->
                        folders.jars().stream().noneMatch(jar -> jar.file().startsWith(project)))
                .forEach(project -> note("Warning: " + project + " has no jar yet: run 'mvn package' there."));
        if (!folders.jars().isEmpty()) {
            watchForHang(new Stall(Culprit.usersOwn(catalog().plugins())));
        }
    }

    List<String> pluginProblems() {
        Stream<String> ofJars = folders.jars().stream().flatMap(jar -> jar.problem().stream());
        return Stream.concat(ofJars, catalog().problems().stream()).toList();
    }

    /** The runner watches its own threads. This is for a plugin that hangs as it is created, or in another command. */
    private void watchForHang(Stall stall) {
        Thread.ofPlatform().daemon().start(() -> {
            Optional<String> hang = Optional.empty();
            while (hang.isEmpty()) {
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
                hang = stall.sample(0);
            }
            note("Warning: " + hang.get());
        });
    }

    Catalog catalog() {
        return registry.catalog();
    }

    /** Starts the cluster feature, which most commands do without. */
    Clusters clusters() {
        host.startFeature(Clusters.FEATURE);
        return context.getService(context.getServiceReference(Clusters.class));
    }

    ShippedExperiments shipped() {
        return ShippedExperiments.in(host.home());
    }

    Locations locations() {
        return Locations.here(shipped().folder());
    }

    Binder binder() {
        return new Binder(catalog(), locations(), this::note);
    }

    MazeFiles mazeFiles() {
        return new MazeFiles(binder(), this::note);
    }

    /** Opens the workbench, on a file or folder if one is given, and returns when it closes. */
    int openWorkbench(List<String> arguments) {
        out.flush();
        host.startFeature("workbench");
        folders.watch();
        try {
            var workbench = context.getServiceReferences(Application.class, "(name=workbench)")
                    .iterator()
                    .next();
            return context.getService(workbench).run(arguments);
        } catch (InvalidSyntaxException e) {
            throw new AssertionError(e);
        }
    }
}
