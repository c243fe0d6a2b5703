package org.clew.engine.extensions.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.extensions.PluginJar;
import org.clew.engine.store.Disk;
import org.clew.host.Host;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Polls rather than asks for events, which come late on macOS and not at all on network drives. */
@Component
public final class WatchedFolders implements PluginFolders {
    private static final long POLL_MILLISECONDS = 250;

    private final Path userFolder;
    private final LoadedJars loaded;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private volatile List<Path> extra = List.of();
    private volatile List<PluginJar> jars = List.of();
    private SortedMap<Path, Stamp> applied = new TreeMap<>();
    private SortedMap<Path, Stamp> lastSeen = new TreeMap<>();
    private @Nullable ScheduledExecutorService watcher;

    @Activate
    public WatchedFolders(BundleContext context, @Reference Host host) {
        userFolder = host.userFolder().resolve("plugins").toAbsolutePath().normalize();
        loaded = new LoadedJars(context, host.version());
    }

    @Override
    public Path userFolder() {
        return userFolder;
    }

    @Override
    public synchronized void load(List<Path> places) {
        for (Path place : places) {
            if (!Files.exists(place)) {
                throw new BadInputException(place + ": there is no such folder of plugins. Check the path.");
            }
        }
        extra = places.stream().map(place -> place.toAbsolutePath().normalize()).toList();
        apply(scan());
    }

    @Override
    public List<Path> extra() {
        return extra;
    }

    @Override
    public synchronized void watch() {
        if (watcher == null) {
            watcher = Executors.newSingleThreadScheduledExecutor(
                    Thread.ofPlatform().daemon().name("plugin folders").factory());
            watcher.execute(this::rescan);
            var _ = watcher.scheduleWithFixedDelay(this::poll, 0, POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        }
    }

    @Deactivate
    synchronized void stop() {
        if (watcher != null) {
            watcher.shutdownNow();
        }
    }

    @Override
    public synchronized Path install(Path jar) {
        String name = String.valueOf(jar.getFileName());
        Path copy = userFolder.resolve(name);
        Optional<byte[]> before = Optional.of(copy).filter(Files::exists).map(Disk::read);
        try {
            if (!Stamp.isJar(name)) {
                throw new BadInputException(
                        "this is no plugin's jar: choose the .jar file in its project's target folder");
            }
            Disk.write(copy, JarContent.read(jar).bytes());
            rescan();
            Optional<String> problem = jars.stream()
                    .filter(seen -> seen.file().equals(copy))
                    .findFirst()
                    .flatMap(PluginJar::fault);
            if (problem.isPresent()) {
                before.ifPresentOrElse(bytes -> Disk.write(copy, bytes), () -> remove(copy));
                rescan();
                throw new BadInputException(problem.get());
            }
            return copy;
        } catch (BadInputException e) {
            throw e.at(jar.toString());
        }
    }

    @Override
    public synchronized void remove(Path jar) {
        if (!userFolder.equals(jar.toAbsolutePath().normalize().getParent())) {
            throw new BadInputException(
                    jar + " is not in " + userFolder + ": delete it yourself, or start Clew without --plugins");
        }
        Disk.writing(jar, () -> Files.deleteIfExists(jar));
        rescan();
    }

    @Override
    public List<PluginJar> jars() {
        return jars;
    }

    @Override
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private SortedMap<Path, Stamp> scan() {
        return Stamp.ofJars(Stream.concat(Stream.of(userFolder), extra.stream()).toList());
    }

    private synchronized void rescan() {
        apply(scan());
    }

    /** A change counts once it has held for a poll, so that a jar is not read while it is being written. */
    private synchronized void poll() {
        SortedMap<Path, Stamp> seen = scan();
        if (seen.equals(lastSeen) && !seen.equals(applied)) {
            // Its own task, since a failure would end the polling.
            requireNonNull(watcher).execute(this::rescan);
        }
        lastSeen = seen;
    }

    private void apply(SortedMap<Path, Stamp> files) {
        applied = files;
        loaded.update(files, watcher != null);
        jars = loaded.describe();
        listeners.forEach(Runnable::run);
    }
}
