package dev.cairn.core;

import dev.cairn.api.ErrorCode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.InvalidPatternException;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IMatcher;

/**
 * Path patterns as a .gitignore has them, with {a,b} alternatives: one without a slash matches a name at any depth, and
 * one that matches a folder matches all under it. A name that exists, such as "[id]", means itself and no set.
 * Thread-safe.
 */
public final class Globs {
    private static final int MAX_ALTERNATIVES = 1_000;
    private static final Pattern BRACES = Pattern.compile("(?<!\\\\)\\{([^{}]*,[^{}]*)}");
    private static final Pattern BARE_BRACKET = Pattern.compile("(?<!\\\\)\\[");

    /**
     * One way to read a glob.
     *
     * @param unlessNamed its parts that are read as sets or alternatives, which holds only where nothing has that name
     */
    private record Reading(String pattern, List<String> unlessNamed) {
        Reading then(String part, List<String> names) {
            return new Reading(
                    pattern + "/" + part,
                    Stream.concat(unlessNamed.stream(), names.stream()).toList());
        }
    }

    private record Rule(String glob, FastIgnoreRule matcher, List<String> unlessNamed) {}

    private final List<Rule> rules = new ArrayList<>();
    private final Function<String, Stream<String>> namesIn;
    private final Map<List<String>, Boolean> named = new ConcurrentHashMap<>();

    /** With no knowledge of what exists, a name with brackets matches both itself and its set. */
    public Globs(List<String> globs) {
        this(globs, folder -> Stream.empty());
    }

    private Globs(List<String> globs, Function<String, Stream<String>> namesIn) {
        this.namesIn = namesIn;
        for (String glob : globs) {
            int first = rules.size();
            for (Reading reading : readings(glob.strip())) {
                for (String plain : expand(reading.pattern().substring(1))) {
                    rules.add(new Rule(glob, compile(plain, glob), reading.unlessNamed()));
                }
                requireFew(rules.size() - first, glob);
            }
        }
    }

    /** For paths under a folder of the disk. A name counts if it lies in a folder that the path leads through. */
    public static Globs under(Path root, List<String> globs) {
        return new Globs(
                globs,
                folder ->
                        Stream.ofNullable(root.resolve(folder).toFile().list()).flatMap(Stream::of));
    }

    /** For some known paths. A name counts wherever it stands in them. */
    public static Globs among(Supplier<Stream<String>> paths, List<String> globs) {
        return new Globs(
                globs,
                folder -> folder.isEmpty() ? paths.get().flatMap(path -> Stream.of(path.split("/"))) : Stream.empty());
    }

    public boolean isEmpty() {
        return rules.isEmpty();
    }

    public boolean matches(String file) {
        return matching(file, false).isPresent();
    }

    /** The first glob that matches. */
    public Optional<String> matching(String path, boolean isFolder) {
        for (Rule rule : rules) {
            if (RelativePaths.isWithin(path, rule.glob()) && !rule.glob().isEmpty()) {
                return Optional.of(rule.glob());
            }
            if (rule.matcher().isMatch(path, isFolder)
                    && rule.unlessNamed().stream().noneMatch(name -> existsAbove(name, path))) {
                return Optional.of(rule.glob());
            }
        }
        return Optional.empty();
    }

    private boolean existsAbove(String name, String path) {
        String folder = RelativePaths.parent(path);
        boolean here = named.computeIfAbsent(List.of(name, folder), key -> {
            FastIgnoreRule literal = compile(name, name);
            return namesIn.apply(folder).anyMatch(entry -> literal.isMatch(entry, false));
        });
        return here || (!folder.isEmpty() && existsAbove(name, folder));
    }

    /** Each pattern starts with a slash that is not the glob's. */
    private static List<Reading> readings(String glob) {
        List<Reading> readings = List.of(new Reading("", List.of()));
        for (String part : glob.split("/", -1)) {
            String literal = BRACES.matcher(BARE_BRACKET.matcher(part).replaceAll("\\\\["))
                    .replaceAll("\\\\$0");
            readings = readings.stream()
                    .flatMap(reading -> literal.equals(part)
                            ? Stream.of(reading.then(part, List.of()))
                            : Stream.of(reading.then(literal, List.of()), reading.then(part, List.of(literal))))
                    .toList();
            requireFew(readings.size(), glob);
        }
        return readings;
    }

    private static FastIgnoreRule compile(String plain, String glob) {
        String anchored = plain.startsWith("./") ? plain.substring(1) : plain;
        String literal = anchored.startsWith("!") || anchored.startsWith("#") ? "\\" + anchored : anchored;
        return new FastIgnoreRule(escapeStrayBrackets(literal.replace("\\{", "{"), glob));
    }

    /** Brackets that are no set of characters belong to a name, as in "[2024-01] notes"; beside a star they are a slip. */
    private static String escapeStrayBrackets(String pattern, String glob) {
        StringJoiner escaped = new StringJoiner("/");
        for (String name : pattern.split("/", -1)) {
            if (!hasStrayBracket(name)) {
                escaped.add(name);
            } else if (name.contains("*")) {
                throw ErrorCode.INVALID_ARGUMENT.failure(
                        "The glob `%s` has a `[` that is not closed, or a range that runs backwards. Write a set as `[a-z]`, and a bracket in a name as `\\[`.",
                        Texts.abbreviate(glob, 80));
            } else {
                escaped.add(BARE_BRACKET.matcher(name).replaceAll("\\\\["));
            }
        }
        return escaped.toString();
    }

    private static boolean hasStrayBracket(String name) {
        if (!name.contains("[")) {
            return false;
        }
        try {
            IMatcher.createPathMatcher(name, false);
            return false;
        } catch (InvalidPatternException e) {
            return true;
        }
    }

    private static List<String> expand(String glob) {
        List<String> plain = new ArrayList<>();
        Deque<String> open = new ArrayDeque<>(List.of(glob));
        while (!open.isEmpty()) {
            String next = open.pop();
            Matcher braces = BRACES.matcher(next);
            if (!braces.find()) {
                plain.add(next);
                continue;
            }
            for (String alternative : braces.group(1).split(",", -1)) {
                open.push(next.substring(0, braces.start()) + alternative + next.substring(braces.end()));
            }
            requireFew(plain.size() + open.size(), glob);
        }
        return plain;
    }

    private static void requireFew(long alternatives, String glob) {
        if (alternatives > MAX_ALTERNATIVES) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "The glob %s has over %d alternatives. Use a wildcard instead.",
                    Texts.abbreviate(glob, 80), MAX_ALTERNATIVES);
        }
    }
}
