package dev.cairn.server.tools;

import dev.cairn.model.prompts.Prompts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The MCP prompts. Each one's text is the file of its name in {@code prompts/}, and takes one argument. */
public enum PromptTemplate {
    EXPLAIN_FEATURE("Explain how a feature works, with citations", "feature", "The feature, in plain words", null),
    ASSESS_IMPACT(
            "Assess what a change could break, and which tests to run",
            "change",
            "A symbol or file; default: the uncommitted changes",
            "the uncommitted changes"),
    REVIEW_BRANCH(
            "Review a branch: what it changes, what that could break, and which tests to run",
            "base",
            "The revision that it will be merged into; default: the likely one",
            "not given"),
    EXPLORE_REPOSITORY("Get to know a repository", "focus", "What you care about most", "the whole project"),
    FIND_MOMENT("Find a moment in a video", "moment", "What is said or seen", null);

    private final String description;
    private final String argument;
    private final String argumentDescription;
    private final @Nullable String fallback;

    PromptTemplate(String description, String argument, String argumentDescription, @Nullable String fallback) {
        this.description = description;
        this.argument = argument;
        this.argumentDescription = argumentDescription;
        this.fallback = fallback;
    }

    public String promptName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String description() {
        return description;
    }

    public String argument() {
        return argument;
    }

    public String argumentDescription() {
        return argumentDescription;
    }

    public boolean needsArgument() {
        return fallback == null;
    }

    /** The result of {@code prompts/get}. */
    public Map<String, Object> get(Prompts files, @Nullable Map<String, ?> arguments) {
        Object given = arguments == null ? null : arguments.get(argument);
        String value = given == null || given.toString().isBlank() ? fallback : given.toString();
        if (value == null) {
            throw Arguments.invalid("`%s` is missing. Give: %s.".formatted(argument, argumentDescription));
        }
        String text = files.fill(promptName().replace('_', '-'), Map.of(argument, value));
        Map<String, Object> message = Map.of("role", "user", "content", Map.of("type", "text", "text", text));
        return Map.of("description", description, "messages", List.of(message));
    }
}
