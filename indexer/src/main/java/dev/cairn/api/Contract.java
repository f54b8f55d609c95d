package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a symbol promises, read from its declaration and its doc comment.
 *
 * @param signature the declaration on one line, without decorators and body
 * @param doc the comment's prose, without its markers and tags; "" if there is none
 * @param dependencies for a class, its constructors' parameters
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Contract(
        String signature,
        String doc,
        List<String> decorators,
        List<Parameter> parameters,
        @Nullable String returnType,
        @Nullable String returns,
        @JsonProperty("throws") List<String> thrown,
        boolean async,
        List<Parameter> dependencies,
        List<String> examples,
        List<String> see) {

    /** A parameter, with what the doc comment says of it. */
    public record Parameter(
            String name, @Nullable String type, @Nullable String doc) {}

    /** Stored JSON leaves out what is empty. */
    public Contract {
        signature = Objects.requireNonNullElse(signature, "");
        doc = Objects.requireNonNullElse(doc, "");
        decorators = Objects.requireNonNullElse(decorators, List.of());
        parameters = Objects.requireNonNullElse(parameters, List.of());
        thrown = Objects.requireNonNullElse(thrown, List.of());
        dependencies = Objects.requireNonNullElse(dependencies, List.of());
        examples = Objects.requireNonNullElse(examples, List.of());
        see = Objects.requireNonNullElse(see, List.of());
    }
}
