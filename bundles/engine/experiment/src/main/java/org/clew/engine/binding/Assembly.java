package org.clew.engine.binding;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.clew.api.BadInputException;

/** Makes fresh records and products from settings, and remembers the products. */
public final class Assembly {
    private final List<Product> products = new ArrayList<>();

    /** What a plugin made, and from which setting. */
    public record Product(Object instance, Setting.Use use) {}

    public <T> T build(Setting setting, Class<T> type) {
        return type.cast(build(setting));
    }

    /** The products so far, always in the same order for the same settings. */
    public List<Product> products() {
        return Collections.unmodifiableList(products);
    }

    private Object build(Setting setting) {
        return switch (setting) {
            case Setting.Value value -> value.value();
            case Setting.Loaded loaded ->
                loaded.sources().stream()
                        .flatMap(input -> input.items().stream())
                        .map(Input.Item::value)
                        .toList();
            case Setting.Maybe maybe -> buildChildren(maybe).stream().findFirst();
            case Setting.Many many -> buildChildren(many);
            case Setting.Named named -> {
                Map<String, Object> byName = new LinkedHashMap<>();
                named.byName().forEach((name, child) -> byName.put(name, build(child)));
                yield Collections.unmodifiableMap(byName);
            }
            case Setting.Group group -> record(group);
            case Setting.Use use -> product(use);
        };
    }

    private List<Object> buildChildren(Setting setting) {
        return setting.children().stream().map(this::build).toList();
    }

    private Object product(Setting.Use use) {
        Record parameters = record(use.parameters());
        Object instance = use.parameters().spot().blame(() -> use.plugin().create(parameters));
        products.add(new Product(instance, use));
        return instance;
    }

    private Record record(Setting.Group group) {
        Object[] values = buildChildren(group).toArray();
        Class<?> type = group.type().type();
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return (Record) constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof BadInputException refusal) {
                throw refusal.at(group.spot().toString());
            }
            throw new IllegalStateException("Cannot make " + type.getName(), e);
        }
    }
}
