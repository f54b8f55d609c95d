package dev.cairn.link.framework.python;

import dev.cairn.catalog.Endpoint;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells the regular expression of a Django route as patterns. What is not written out becomes a parameter. */
final class RegexPaths {
    /** Optional parts and alternatives would multiply. */
    private static final int MOST = 8;

    private static final int DEEPEST_GROUP = 16;
    private static final String ANY = "{arg}";
    private static final String REST = "{*rest}";
    private static final Pattern GROUP = Pattern.compile("\\?(?:P<(\\w+)>|:|(<?[=!]|[a-zA-Z#]))");
    private static final Pattern QUANTIFIER = Pattern.compile("(?:[?*+]|\\{\\d*,?\\d*})\\??");
    private static final Pattern CHARACTER_CLASS = Pattern.compile("\\[\\^?]?(?:[^]\\\\]++|\\\\.)*+]");
    private static final Pattern RUN = Pattern.compile("(?:\\{arg}|\\{\\*rest}){2,}+");

    private final String regex;
    private int at;

    private RegexPaths(String regex) {
        this.regex = regex;
    }

    /** @param isPrefix whether more patterns follow it, as they do in an "include" */
    static List<String> of(String regex, boolean isPrefix) {
        if (!isPrefix && (regex.isEmpty() || regex.equals("^"))) {
            return List.of(REST);
        }
        return new RegexPaths(regex)
                .alternatives(0).stream()
                        .map(path ->
                                RUN.matcher(path).replaceAll(run -> run.group().contains("*") ? REST : ANY))
                        .distinct()
                        .toList();
    }

    /** Reads up to the end of the group. */
    private List<String> alternatives(int depth) {
        List<String> all = new ArrayList<>();
        List<String> current = List.of("");
        while (at < regex.length() && !(regex.charAt(at) == ')' && depth > 0)) {
            if (regex.charAt(at) == '|') {
                at++;
                all.addAll(current);
                current = List.of("");
            } else {
                List<String> tails = quantified(atom(depth));
                current = current.stream()
                        .flatMap(head -> tails.stream().map(tail -> head + tail))
                        .limit(MOST)
                        .toList();
            }
        }
        all.addAll(current);
        return all.subList(0, Math.min(all.size(), MOST));
    }

    private List<String> quantified(List<String> atom) {
        Matcher quantifier = take(QUANTIFIER);
        if (quantifier == null) {
            return atom;
        }
        if (quantifier.group().startsWith("?")) {
            return atom.equals(List.of("/")) ? atom : Lists.concat(atom, List.of(""));
        }
        return List.of(spans(atom) ? REST : ANY);
    }

    private List<String> atom(int depth) {
        if (regex.startsWith(Endpoint.UNKNOWN, at)) {
            at += Endpoint.UNKNOWN.length();
            return List.of(Endpoint.UNKNOWN);
        }
        Matcher set = take(CHARACTER_CLASS);
        if (set != null) {
            boolean holdsSlash = set.group().contains("/") != set.group().startsWith("[^");
            return List.of(holdsSlash ? REST : ANY);
        }
        char next = regex.charAt(at++);
        if (next == '\\' && at < regex.length()) {
            char escaped = regex.charAt(at++);
            return List.of("AZb".indexOf(escaped) >= 0 ? "" : Character.isLetterOrDigit(escaped) ? ANY : text(escaped));
        }
        if (next == '(' && depth < DEEPEST_GROUP) {
            return group(depth + 1);
        }
        // A dot that is not repeated is nearly always meant as one.
        boolean repeated = QUANTIFIER.matcher(regex).region(at, regex.length()).lookingAt();
        return List.of(next == '.' && repeated ? REST : next == '^' || next == '$' ? "" : text(next));
    }

    private List<String> group(int depth) {
        Matcher opening = take(GROUP);
        List<String> inner = alternatives(depth);
        at = Math.min(at + 1, regex.length());
        if (opening != null && opening.group(1) == null) {
            return opening.group(2) == null ? inner : List.of("");
        }
        if (opening == null) {
            boolean wraps = inner.stream().anyMatch(path -> path.contains("/") && !path.contains("{*"));
            return wraps ? inner : List.of(spans(inner) ? REST : ANY);
        }
        return List.of("{" + (spans(inner) ? "*" : "") + opening.group(1) + "}");
    }

    private static String text(char character) {
        return character == '{' || character == '}' ? ANY : String.valueOf(character);
    }

    private static boolean spans(List<String> paths) {
        return paths.stream().anyMatch(path -> path.contains("/") || path.contains("{*"));
    }

    private @Nullable Matcher take(Pattern pattern) {
        Matcher found = pattern.matcher(regex).region(at, regex.length());
        if (!found.lookingAt()) {
            return null;
        }
        at = found.end();
        return found;
    }
}
