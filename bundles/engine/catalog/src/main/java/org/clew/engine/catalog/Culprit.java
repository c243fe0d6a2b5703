package org.clew.engine.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The plugin in whose code a thread is or was, and the place in it. */
public record Culprit(PluginInfo plugin, StackTraceElement place) {
    /** The innermost of users' plugins on a stack. Their helper classes are known by their package. */
    public static Optional<Culprit> in(StackTraceElement[] stack, List<PluginInfo> plugins) {
        List<PluginInfo> users = usersOwn(plugins);
        return Arrays.stream(stack)
                .flatMap(frame -> Stream.concat(
                                users.stream()
                                        .filter(plugin -> isWithin(
                                                frame,
                                                plugin.factory().getClass().getName() + "$")),
                                users.stream()
                                        .filter(plugin -> isWithin(
                                                frame,
                                                plugin.factory().getClass().getPackageName() + ".")))
                        .map(plugin -> new Culprit(plugin, frame)))
                .findFirst();
    }

    /** A message that names the user's plugin that threw, if one did. */
    public static Optional<String> explain(Throwable failure, List<PluginInfo> plugins) {
        String mend = failure instanceof LinkageError
                ? "Build it again against this Clew."
                : "Mend it there and build it again.";
        return in(failure.getStackTrace(), plugins)
                .map(culprit -> name(culprit.plugin()) + " threw " + failure + " at " + culprit.line() + ". " + mend)
                .or(() -> Optional.ofNullable(failure.getCause()).flatMap(cause -> explain(cause, plugins)));
    }

    /** The plugins that are not part of Clew. */
    public static List<PluginInfo> usersOwn(List<PluginInfo> plugins) {
        return plugins.stream().filter(plugin -> !plugin.origin().builtIn()).toList();
    }

    /** A user's plugin with its jar. */
    public static String name(PluginInfo plugin) {
        return "the " + plugin + " (" + plugin.origin().bundle() + ")";
    }

    /** The place as file and line. */
    public String line() {
        return Objects.requireNonNullElse(place.getFileName(), place.getClassName()) + ":" + place.getLineNumber();
    }

    private static boolean isWithin(StackTraceElement frame, String prefix) {
        return (frame.getClassName() + "$").startsWith(prefix);
    }
}
