package org.clew.engine.experiment;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Input;
import org.clew.engine.binding.Setting;
import org.clew.engine.catalog.Parameter;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Manifest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What makes runs the same runs: a configuration's settings and training mazes, leaving out budget, repetitions and
 * tests. Not thread-safe.
 */
public final class Identity {
    private final Setting.Group settings;
    private final String trainingMazes;
    private final Binder binder;

    Identity(Setting.Group settings, String trainingMazes, Binder binder) {
        this.settings = settings;
        this.trainingMazes = trainingMazes;
        this.binder = binder;
    }

    /** The hash that a manifest stores. */
    String hash() {
        return hash(settings.json(Input::meaning));
    }

    /** Whether stored runs are runs of these settings. A parameter that is newer than they are had its default in them. */
    public boolean matches(Manifest stored) {
        return stored.identity().equals(hash(asOf(stored, Input::meaning)));
    }

    /** The settings without the parameters that the stored ones lack and that have their defaults. */
    public ObjectNode asOf(Manifest stored, Function<Input, String> naming) {
        ObjectNode written = settings.json(naming);
        dropNewDefaults(settings, written, stored.settings());
        return written;
    }

    private String hash(ObjectNode meaning) {
        return new Digest()
                .add(meaning.without(Manifest.OUTSIDE_IDENTITY).toString())
                .add(trainingMazes)
                .finish();
    }

    private void dropNewDefaults(Setting setting, JsonNode written, JsonNode stored) {
        List<Setting> children = setting.children();
        switch (setting) {
            case Setting.Group group -> {
                for (int i = 0; i < children.size(); i++) {
                    Parameter parameter = group.type().parameters().get(i);
                    String key = parameter.key();
                    if (parameter.inline()) {
                        dropNewDefaults(children.get(i), written, stored);
                    } else if (stored.has(key)) {
                        dropNewDefaults(children.get(i), written.path(key), stored.get(key));
                    } else if (isDefault(parameter, children.get(i))) {
                        ((ObjectNode) written).remove(key);
                    }
                }
            }
            case Setting.Many _ ->
                IntStream.range(0, children.size())
                        .forEach(i -> dropNewDefaults(children.get(i), written.path(i), stored.path(i)));
            case Setting.Named named ->
                named.byName().forEach((name, child) -> dropNewDefaults(child, written.path(name), stored.path(name)));
            default -> children.forEach(child -> dropNewDefaults(child, written, stored));
        }
    }

    private boolean isDefault(Parameter parameter, Setting value) {
        return binder.defaultOf(parameter, (Setting.Use) settings.get("architecture"))
                .filter(usual -> usual.digest().equals(value.digest()))
                .isPresent();
    }
}
