package dev.cairn.source.packages.python;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One distribution that something asks for. Names are normalized as package indexes do.
 *
 * @param extras the optional parts of it that are asked for
 * @param onlyFor the asker's own extras that need it; empty if it always does
 */
public record Requirement(String name, Set<String> extras, Set<String> onlyFor) {
    private static final Pattern HEAD = Pattern.compile("\\s*+(\\w[\\w.-]*+)\\s*+(?:\\[([^\\]]*+)])?(?![+:/\\\\])");
    private static final Pattern EXTRA = Pattern.compile("\\bextra\\s*+==\\s*+[\"']([\\w.-]++)");
    private static final Pattern WORD = Pattern.compile("[\\w.-]++");

    public static String normalized(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_.]+", "-");
    }

    /** None for a comment, an option, a path or an address. */
    static Stream<Requirement> parse(String line) {
        Matcher head = HEAD.matcher(line);
        return head.lookingAt()
                ? Stream.of(new Requirement(
                        normalized(head.group(1)),
                        names(WORD, 0, head.group(2) == null ? "" : head.group(2)),
                        names(EXTRA, 1, line)))
                : Stream.of();
    }

    /** The lists and tables of a pyproject.toml that name distributions. */
    public static List<JsonNode> listsOf(JsonNode pyproject) {
        JsonNode poetry = pyproject.at("/tool/poetry");
        List<JsonNode> lists = new ArrayList<>(List.of(
                pyproject.at("/project/dependencies"),
                pyproject.at("/tool/uv/dev-dependencies"),
                poetry.path("dependencies"),
                poetry.path("dev-dependencies")));
        pyproject.at("/project/optional-dependencies").forEach(lists::add);
        pyproject.path("dependency-groups").forEach(lists::add);
        poetry.path("group").forEach(group -> lists.add(group.path("dependencies")));
        return lists;
    }

    /** Of a list of requirements, or of a table by name as Poetry and Pipenv write it. */
    static Stream<Requirement> in(JsonNode list) {
        return list.isArray()
                ? list.valueStream().flatMap(item -> parse(item.asText()))
                : list.propertyStream().map(Requirement::ofEntry);
    }

    private static Requirement ofEntry(Map.Entry<String, JsonNode> entry) {
        return new Requirement(
                normalized(entry.getKey()),
                names(WORD, 0, entry.getValue().path("extras").toString()),
                Set.of());
    }

    private static Set<String> names(Pattern pattern, int group, String text) {
        return pattern.matcher(text)
                .results()
                .map(found -> normalized(found.group(group)))
                .collect(Collectors.toUnmodifiableSet());
    }
}
