package org.clew.engine.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.clew.api.BadInputException;
import org.clew.api.Saved;

/** A stored genome, which a person may have typed. Its primitives, arrays and lists must be there; the rest may be left out. */
public record SavedTree(JsonNode tree) implements Saved {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES, MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS))
            .annotationIntrospector(new NopAnnotationIntrospector() {
                @Override
                public Boolean hasRequiredMarker(AnnotatedMember member) {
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
        } catch (JsonProcessingException e) {
            throw new BadInputException(explain(e, type), e);
        }
    }

    private static String explain(JsonProcessingException e, Class<?> type) {
        String place = e instanceof JsonMappingException mapping
                ? mapping.getPath().stream()
                        .map(step ->
                                step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                        .collect(Collectors.joining("", "genome", ""))
                : "genome";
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
