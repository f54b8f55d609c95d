package dev.cairn.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.InvalidPatternException;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IMatcher;

/**
 * Path patterns as a .gitignore has them, with {a,b} alternatives: one without a slash matches a name at any depth, and
 * one that matches a folder matches all under it.
 */
public final class Globs {
    private static final int MAX_ALTERNATIVES = 1_000;
    private static final Pattern BRACES = Pattern.compile("\\{([^{}]*,[^{}]*)}");
    private static final Pattern BARE_BRACKET = Pattern.compile("(?<!\\\\)\\[");

    private record Rule(String glob, FastIgnoreRule matcher) {}

    private final List<Rule> rules = new ArrayList<>();

    public Globs(List<String> globs) {
        for (String glob : globs) {
            for (String plain : expand(glob.strip())) {
                String anchored = plain.startsWith("./") ? plain.substring(1) : plain;
                String literal = anchored.startsWith("!") || anchored.startsWith("#") ? "\\" + anchored : anchored;
                rules.add(new Rule(glob, new FastIgnoreRule(escapeStrayBrackets(literal, glob))));
            }
        }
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
            if (rule.matcher().isMatch(path, isFolder)) {
                return Optional.of(rule.glob());
            }
        }
        return Optional.empty();
    }

    /** Brackets that are no set of characters belong to a name, as in "[2024-01] notes"; beside a star they are a slip. */
    private static String escapeStrayBrackets(String pattern, String glob) {
        StringJoiner escaped = new StringJoiner("/");
        for (String name : pattern.split("/", -1)) {
            if (!hasStrayBracket(name)) {
                escaped.add(name);
            } else if (name.contains("*")) {
                throw new CairnException(
                        ErrorCode.INVALID_ARGUMENT,
                        "The glob `%s` has a `[` that is not closed, or a range that runs backwards. Write a set as `[a-z]`, and a bracket in a name as `\\[`."
                                .formatted(Texts.abbreviate(glob, 80)));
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
            if (plain.size() + open.size() > MAX_ALTERNATIVES) {
                throw new CairnException(
                        ErrorCode.LIMIT_EXCEEDED,
                        "The glob %s has over %d alternatives. Use a wildcard instead."
                                .formatted(Texts.abbreviate(glob, 80), MAX_ALTERNATIVES));
            }
        }
        return plain;
    }
}
