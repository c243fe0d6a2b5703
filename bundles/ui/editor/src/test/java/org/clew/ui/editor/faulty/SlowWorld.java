package org.clew.ui.editor.faulty;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.api.world.World;

/** A user's plugin, known by its package, that waits to be released and then refuses. */
@About(id = "slow", summary = "", isDefault = true)
public final class SlowWorld implements Plugin<Plugin.None, World> {
    public final CompletableFuture<String> release = new CompletableFuture<>();
    public final AtomicInteger calls = new AtomicInteger();

    @Override
    public World create(None parameters) {
        calls.incrementAndGet();
        throw new BadInputException(release.join());
    }
}
