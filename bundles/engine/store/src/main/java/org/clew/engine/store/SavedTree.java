package org.clew.engine.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.clew.api.BadInputException;
import org.clew.api.Saved;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;

/** A stored genome, which a person may have typed. Its primitives, arrays and lists must be there; the rest may be left out. */
public record SavedTree(JsonNode tree) implements Saved {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .configureForJackson2()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES, MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .changeDefaultVisibility(visible -> visible.withIsGetterVisibility(Visibility.NONE))
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .changeDefaultPropertyInclusion(
                    _ -> JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS))
            .annotationIntrospector(new NopAnnotationIntrospector() {
                @Override
                public Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
                    return member.getType().isPrimitive() || member.getType().isContainerType();
                }
            })
            .build();

    public static SavedTree of(Record stored) {
        return new SavedTree(MAPPER.valueToTree(stored));
    }

    @Override
    public <T extends Record> T as(Class<T> type) {
        try {
            return MAPPER.treeToValue(tree, type);
        } catch (JacksonException e) {
            throw new BadInputException(explain(e, type), e);
        }
    }

    private static String explain(JacksonException e, Class<?> type) {
        String place = e.getPath().stream()
                .map(step ->
                        step.getPropertyName() == null ? "[" + step.getIndex() + "]" : "." + step.getPropertyName())
                .collect(Collectors.joining("", "genome", ""));
        return switch (e) {
            case UnrecognizedPropertyException unknown ->
                place + " is unknown: use "
                        + unknown.getKnownPropertyIds().stream()
                                .map(String::valueOf)
                                .sorted()
                                .toList();
            case InvalidFormatException invalid ->
                place + " cannot be '" + invalid.getValue()
                        + "': write numbers with a decimal point, and flags as true or false";
            default ->
                e.getCause() instanceof BadInputException cause
                        ? place + ": " + cause.getMessage()
                        : place + " is missing or has the wrong form: this architecture's genome is a map of "
                                + Arrays.stream(type.getRecordComponents())
                                        .map(RecordComponent::getName)
                                        .toList();
        };
    }
}
