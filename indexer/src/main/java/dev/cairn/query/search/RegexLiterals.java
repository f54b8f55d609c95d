package dev.cairn.query.search;

import dev.cairn.projection.ngrams.CaseFold;
import dev.cairn.projection.ngrams.RequiredText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text that every match of a valid RE2 expression holds, since RE2/J does not show its parse tree. What this
 * does not understand requires nothing. Case is folded throughout, so flags make no difference.
 */
final class RegexLiterals {
    private static final int MAX_SPELLINGS = 8;
    private static final int MAX_DEPTH = 32;
    private static final int MAX_CHARS = 10_000;

    private static final Pattern FLAGS = Pattern.compile("\\(\\?[imsU-]*\\)");
    private static final Pattern GROUP = Pattern.compile("\\((?:\\?P?<\\w+>|\\?[imsU-]*:|(?!\\?))");
    private static final Pattern REPEAT = Pattern.compile("(?:[*+?]|\\{(0|[1-9]\\d*)(?:,(?:0|[1-9]\\d*)?)?})\\??");
    private static final Pattern QUOTED = Pattern.compile("\\\\Q(.*?)(?:\\\\E|\\z)", Pattern.DOTALL);
    private static final Pattern ASSERTION = Pattern.compile("[$^]|\\\\[AzbB]");
    private static final Pattern PUNCTUATION = Pattern.compile("\\\\[\\p{Punct} ]");
    private static final Pattern PLAIN_CLASS = Pattern.compile("\\[([^\\[\\]\\\\^-]{1,4})]");
    /** A bracket that ends a range opens no named class, and is left to fail here. */
    private static final Pattern CLASS =
            Pattern.compile("\\[\\^?+]?+(?:(?<!-)\\[:\\^?[a-z]+:]|\\[(?!:)|\\\\.|[^\\[\\]\\\\])*+]", Pattern.DOTALL);

    private static final Pattern OTHER_CHARACTER =
            Pattern.compile("\\.|\\\\(?:[xpP]\\{[^}]*}|x\\p{XDigit}{2}|[pP][A-Z]|[0-7]{1,3}|[dDsSwWafnrtv])");

    /**
     * A part of the expression.
     *
     * @param spellings all that it can match, if those are few
     * @param repeated whether it matches one or more of its spellings in a row
     */
    private record Part(@Nullable Set<String> spellings, boolean repeated, RequiredText required) {
        static final Part UNKNOWN = new Part(null, false, RequiredText.nothing());

        static Part of(Set<String> spellings) {
            return new Part(spellings, false, anyOf(spellings));
        }

        /** Its spellings, unless it can match more than those. */
        @Nullable
        Set<String> exactly() {
            return repeated ? null : spellings;
        }
    }

    private final String expression;
    private int at;
    private boolean understood = true;

    private RegexLiterals(String expression) {
        this.expression = expression;
    }

    static RequiredText of(String expression) {
        if (expression.length() > MAX_CHARS) {
            return RequiredText.nothing();
        }
        RegexLiterals parser = new RegexLiterals(expression);
        Part whole = parser.alternatives(0);
        return parser.understood && parser.at == expression.length() ? whole.required() : RequiredText.nothing();
    }

    private Part alternatives(int depth) {
        understood &= depth <= MAX_DEPTH;
        List<Part> choices = new ArrayList<>();
        do {
            choices.add(sequence(depth));
        } while (take('|'));
        Set<String> spellings = new LinkedHashSet<>();
        for (Part choice : choices) {
            Set<String> its = choice.exactly();
            if (its == null || spellings.size() + its.size() > MAX_SPELLINGS) {
                return new Part(
                        null,
                        false,
                        RequiredText.any(choices.stream().map(Part::required).toList()));
            }
            spellings.addAll(its);
        }
        return Part.of(spellings);
    }

    private Part sequence(int depth) {
        List<Part> parts = new ArrayList<>();
        while (understood && at < expression.length() && "|)".indexOf(expression.charAt(at)) < 0) {
            readInto(parts, depth);
        }
        List<RequiredText> required = new ArrayList<>();
        Set<String> run = Set.of("");
        for (Part part : parts) {
            Set<String> spellings = part.spellings();
            if (spellings == null) {
                required.addAll(List.of(anyOf(run), part.required()));
                run = Set.of("");
            } else if (run.size() * spellings.size() > MAX_SPELLINGS) {
                required.add(anyOf(run));
                run = spellings;
            } else if (part.repeated()) {
                // What comes before touches its first repeat, and what follows its last.
                required.add(anyOf(joined(run, spellings)));
                run = spellings;
            } else {
                run = joined(run, spellings);
            }
        }
        if (required.isEmpty()) {
            return Part.of(run);
        }
        required.add(anyOf(run));
        return new Part(null, false, RequiredText.all(required));
    }

    /** Flags add no part, so a repeat after them applies to the part before, as it does in RE2. */
    private void readInto(List<Part> parts, int depth) {
        Matcher token = REPEAT.matcher(expression);
        if (!parts.isEmpty() && take(token, REPEAT)) {
            parts.add(repeat(parts.remove(parts.size() - 1), token));
        } else if (take(token, QUOTED)) {
            token.group(1).codePoints().forEach(character -> parts.add(character(character)));
        } else if (take(token, GROUP)) {
            parts.add(alternatives(depth + 1));
            understood &= take(')');
        } else if (take(token, ASSERTION)) {
            parts.add(Part.of(Set.of("")));
        } else if (take(token, PUNCTUATION)) {
            parts.add(character(token.group().charAt(1)));
        } else if (take(token, PLAIN_CLASS)) {
            Set<String> members = new LinkedHashSet<>();
            token.group(1).codePoints().forEach(member -> members.add(folded(member)));
            parts.add(Part.of(members));
        } else if (take(token, CLASS) || take(token, OTHER_CHARACTER)) {
            parts.add(Part.UNKNOWN);
        } else if (!take(token, FLAGS)) {
            int character = expression.codePointAt(at);
            understood &= "\\[(*+?".indexOf(character) < 0;
            at += Character.charCount(character);
            parts.add(character(character));
        }
    }

    private static Part repeat(Part part, Matcher repeat) {
        char sign = repeat.group().charAt(0);
        if (sign == '+' || (sign == '{' && !repeat.group(1).equals("0"))) {
            return new Part(part.spellings(), true, part.required());
        }
        Set<String> once = part.exactly();
        if (sign != '?' || once == null) {
            return Part.UNKNOWN;
        }
        Set<String> spellings = new LinkedHashSet<>(once);
        spellings.add("");
        return Part.of(spellings);
    }

    private boolean take(Matcher token, Pattern pattern) {
        boolean found =
                token.usePattern(pattern).region(at, expression.length()).lookingAt();
        at = found ? token.end() : at;
        return found;
    }

    private boolean take(char character) {
        boolean found = at < expression.length() && expression.charAt(at) == character;
        at += found ? 1 : 0;
        return found;
    }

    private static Part character(int character) {
        return Part.of(Set.of(folded(character)));
    }

    private static String folded(int character) {
        return CaseFold.of(Character.toString(character));
    }

    private static Set<String> joined(Set<String> starts, Set<String> ends) {
        Set<String> joined = new LinkedHashSet<>();
        starts.forEach(start -> ends.forEach(end -> joined.add(start + end)));
        return joined;
    }

    /** A spelling that holds another adds nothing. */
    private static RequiredText anyOf(Set<String> spellings) {
        return RequiredText.any(spellings.stream()
                .filter(spelling ->
                        spellings.stream().noneMatch(other -> !other.equals(spelling) && spelling.contains(other)))
                .map(RequiredText::literal)
                .toList());
    }
}
