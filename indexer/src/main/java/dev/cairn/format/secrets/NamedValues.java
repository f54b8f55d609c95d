package dev.cairn.format.secrets;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the names of secrets in one text, and follows each to its value by what joins the two. */
final class NamedValues {
    private static final int LONGEST_NAME = 100;
    private static final int MOST_CACHED = 10_000;
    private static final Pattern QUALIFIER = Pattern.compile(
            "(?i)\\b(?:api|secret|access|private|encryption|signing|master|license|auth|bearer|bot|refresh|shared|account|public|gpg|pgp) $");
    private static final Pattern JWT_SECTION = Pattern.compile("(?i)jwt\\w{0,12}+(?:\": ?\\{[^{}]*+|:\\s++)$");
    private static final Pattern DIMENSIONS = Pattern.compile("\\[[\\w +]{0,30}+]");
    private static final Pattern OPERATOR = Pattern.compile("(?:\\|\\||\\?\\?|::|[:?+])?=(?![=>~])|=>|<-|:(?!:)");
    private static final Pattern COMPARISON = Pattern.compile("[=!]==?+\\s*+|(?:eq|ne|-eq|-ne) ");
    private static final Pattern PAIR_OPERATOR = Pattern.compile("(?:->|to)\\s");
    private static final Pattern TYPE = Pattern.compile(
            "(?::[ \\t]*+[\\w&\\[(](?:[\\w&\\[\\]?.:<>|; ]|'static|, (?=\\w++[\\]>(])|\\([^()]*+\\)){0,60}?"
                    + "|(?:\\[\\d*+]byte|\\*?string|PROGMEM|As String|(?i:n?varchar2?\\(\\w++\\)|text)))"
                    + "[ \\t]*+(?:\\{ get;[\\w; ]*+}[ \\t]*+)?(?::?=(?![=>])|DEFAULT )|\\{ get;[\\w; ]*+}\\s*+=|by lazy");
    private static final Pattern GETTER = Pattern.compile(
            "(?:\\((?:&?self|void)?\\)(?:[\\w :>&*'.-]{0,30}+))?(?::[ ]?\\w++\\s*+)?(?:\\s*+\\{\\s*+(?:get\\s*+\\{\\s*+)?(?:return\\b|(?=[\"']))|\\s++return\\b|\\s*+get\\(\\) =|(?<!\\w)=>?(?!=)|\\n\\s++(?=\\S++\\s++end\\b))");
    private static final Pattern FALLBACK = Pattern.compile(
            "\\s*+(?:\\|\\|?|\\?[?:]|or\\b|\\.\\s*+(?:unwrap_or|or|getOr|default|equals|Equals)|\\{ ?[\"']|do\\s++[\"'])");
    private static final Pattern SETTER = Pattern.compile("(?i)(?:^|\\.)(?:set|with)[^.]*+$|\\.equals$");
    private static final Pattern BUILDER =
            Pattern.compile("(?i)(?:^|\\.)(?:password|passphrase|api_?key|client_?secret)$");
    private static final Pattern KEYED_CALL = Pattern.compile(
            "(?i)(?:define|put|set|setdefault|setenv|putenv|env|getenv|fetch|get|setproperty|getproperty|variable|ordefault|orelse|getstring|setitem|option|config)\\(\\s*+[\"':]$");

    static final Keywords.Finder FINDER = new Keywords.Finder(SecretName.STEMS, source -> {
        NamedValues values = new NamedValues(source);
        return (stem, at) -> values.examine(at);
    });

    private final Source source;
    private final LineQuotes quotes;
    private final UnquotedValues unquoted;
    private final Vicinity vicinity;
    private final Map<String, Optional<SecretName>> names = new HashMap<>();

    private NamedValues(Source source) {
        this.source = source;
        this.quotes = new LineQuotes(source.text());
        this.vicinity = new Vicinity(source);
        this.unquoted = new UnquotedValues(source);
    }

    private int examine(int stem) {
        int masked = source.secrets().skip(stem);
        if (masked > stem) {
            return masked;
        }
        int start = stem;
        int end = stem;
        while (isNamePart(source.at(end))) {
            end++;
        }
        while (isNamePart(source.at(start - 1))) {
            start--;
        }
        if (end == stem || end - start > LONGEST_NAME || !mayHaveValue(end)) {
            return end;
        }
        if (source.at(start - 1) == '\\' && source.isAny(start, "nt") && start < stem) {
            start++;
        }
        if (end - start <= 5
                && source.at(start - 1) == ' '
                && source.syntax() != Syntax.CODE
                && source.follows(QUALIFIER, start, 12)) {
            start--;
            while (Vocabulary.isAlphanumeric(source.at(start - 1))) {
                start--;
            }
        }
        if (names.size() > MOST_CACHED) {
            names.clear();
        }
        String word = source.text().substring(start, end);
        boolean signs =
                word.equalsIgnoreCase("key") && source.syntax().isConfig() && source.follows(JWT_SECTION, start, 200);
        SecretName name = names.computeIfAbsent(
                        signs ? "jwt key" : word, written -> Optional.ofNullable(SecretName.of(written)))
                .orElse(null);
        if (name != null && source.at(end - 1) != '.') {
            follow(name, start, end);
            NearbyValues.find(source, name, start, end);
            vicinity.find(name, start, end);
        }
        return end;
    }

    /** A quick test that spares code most of the work: there, a quote or a long word must follow closely. */
    private boolean mayHaveValue(int nameEnd) {
        if (source.syntax() != Syntax.CODE) {
            return true;
        }
        int value = source.skip(nameEnd, " :=");
        if (value > nameEnd && (source.isAny(value, "|><%") || mayBeLiteral(value))) {
            return true;
        }
        for (int at = nameEnd, lines = 0; at < nameEnd + 2 * LONGEST_NAME && lines < 5; at++) {
            char c = source.at(at);
            if (LineQuotes.isQuote(c)) {
                return true;
            }
            if (c == ';' && !source.has(at - 2, "et") && !source.has(at - 2, "it") && !source.has(at - 2, "u8")) {
                break;
            }
            lines += c == '\n' ? 1 : 0;
        }
        return source.isAny(nameEnd, "=>)");
    }

    private boolean mayBeLiteral(int start) {
        return source.until(start, " \n") - start >= 8;
    }

    private void follow(SecretName name, int start, int end) {
        boolean quotedName = LineQuotes.isQuote(source.at(end))
                || (source.at(end) == '\\' && LineQuotes.isQuote(source.at(end + 1)));
        int at = quotedName ? end + (source.at(end) == '\\' ? 2 : 1) : end;
        if (Markup.findValue(source, name, start, at) || NameValuePairs.findValue(source, name, start, at)) {
            return;
        }
        Matcher dimensions = source.at(at) == '[' ? source.match(DIMENSIONS, at) : null;
        int closed = dimensions != null
                ? dimensions.end()
                : source.skip(at, source.has(at, "?=") || source.has(at, "?:\"") ? "" : "])*?");
        int joint = source.skip(closed, " \t");
        char first = source.at(joint);
        Matcher matcher;
        if (first == '='
                && joint == end
                && source.syntax() != Syntax.CODE
                && source.isAny(end + 1, "=>~")
                && source.until(end, " \n") - end > 8
                && !source.isAny(end + 2, "\"'")) {
            // What reads as an operator is the start of a random value.
            assigned(name, start, end, end + 1);
        } else if (first == '('
                && joint == end
                && source.at(joint + 1) != ')'
                && !source.has(joint, "(self)")
                && !source.has(joint, "(&self)")
                && !source.has(joint, "(void)")) {
            call(name, start, end);
        } else if (first == ',' && closed == at) {
            argument(name, start, joint + 1, quotedName);
        } else if (!quotedName
                && source.syntax() != Syntax.SETTINGS
                && source.isAny(joint, ":[*sPAnNvVtT{b")
                && (matcher = source.match(TYPE, joint)) != null
                && isDeclared(joint, matcher.end())) {
            Expression.findInValue(source, matcher.end(), name);
        } else if (!quotedName
                && source.syntax() == Syntax.CODE
                && source.isAny(joint, "({:g\n")
                && (matcher = source.match(GETTER, joint)) != null) {
            Expression.findInValue(source, matcher.end(), name.needing(Look.NUMBERED));
        } else if (source.isAny(joint, "=!e")
                && (matcher = source.match(COMPARISON, joint)) != null
                && Literal.at(source, source.skip(matcher.end(), "( \n")) != null) {
            Expression.findInValue(source, matcher.end(), name.needing(Look.NUMBERED));
        } else if (source.isAny(joint, "=:|?+<") && (matcher = source.match(OPERATOR, joint)) != null) {
            // Not for a branch, as in: hidden ? "password" : "text"
            if (first != ':' || !source.has(start - (quotedName ? 3 : 2), "? ")) {
                assigned(source.at(closed - 1) == ')' ? name.needing(Look.NUMBERED) : name, start, end, matcher.end());
            }
        } else if (quotedName && (matcher = source.match(PAIR_OPERATOR, joint)) != null) {
            Expression.findInValue(source, matcher.end(), name);
        } else if (source.isAny(joint, "|?od.{\n")
                && (first != 'o' || source.syntax() == Syntax.CODE || source.at(joint - 2) != '`')
                && source.match(FALLBACK, joint) != null) {
            Expression.findInRest(
                    source, joint, source.syntax() == Syntax.CODE || first == '|' ? name : name.needing(Look.PASSWORD));
        } else if (joint > closed || (first == '\n' && source.has(start, "--"))) {
            Directives.findValue(source, name, start, joint, quotes.openAt(joint));
        }
    }

    /** Unlike {@code password: abc=def} in a document. */
    private boolean isDeclared(int joint, int value) {
        return source.at(joint) != ':' || source.at(value - 2) == ' ' || Literal.at(source, value) != null;
    }

    private void call(SecretName name, int start, int bracket) {
        String callee = source.text().substring(start, bracket);
        if (name.least() == Look.LONG_RANDOM && !callee.endsWith("ey") && !callee.endsWith("EY")) {
            return;
        }
        // A builder's method is named for what it sets. Other calls may take a secret's name, or its owner's.
        boolean sets = SETTER.matcher(callee).find() || BUILDER.matcher(callee).find();
        Expression.findInArguments(
                source,
                bracket,
                name.needing(
                        sets ? Look.WORD : name.isCertain() || source.at(start) == '.' ? Look.PASSWORD : Look.RANDOM));
    }

    /** As in {@code define('DB_PASSWORD', 'x')} and {@code ["--api-key", "x"]}, but also in any list of names. */
    private void argument(SecretName name, int start, int afterComma, boolean quotedName) {
        int value = source.skip(afterComma, " \t\n");
        if ((quotes.openAt(value) != 0 && source.syntax() == Syntax.CODE)
                || (name.isTopic() && name.words().size() > 2 && source.at(start) != '-')) {
            return;
        }
        boolean keyed = source.at(start) == '-' || source.follows(KEYED_CALL, start, 60);
        if (quotedName || source.at(start - 1) == ':') {
            Expression.findInValue(
                    source, value, name.needing(keyed ? Look.WORD : name.isCertain() ? Look.PASSWORD : Look.RANDOM));
            // Options declare their default among further arguments.
            NameValuePairs.findDefault(source, name, value);
        } else if (Literal.at(source, value) != null && name.isCertain()) {
            Expression.findInValue(source, value, name.needing(Look.PASSWORD));
        } else if (source.syntax() != Syntax.CODE
                && (name.isCertain() || source.at(start) == '-')
                && (value == afterComma || source.at(start) == '-')) {
            BareWord.offer(source, value, source.until(value, ",] \n"), name.needing(Look.PASSWORD));
        }
    }

    private void assigned(SecretName name, int start, int end, int afterOperator) {
        int value = source.skip(afterOperator, " \t");
        if (source.has(value, "** ")) {
            value += 3;
        }
        char enclosing = quotes.openAt(value);
        if (enclosing != 0 && source.at(value) == enclosing) {
            // The string ends here, and a formatter may have put its value into the next.
            int plus = source.skip(value + 1, " \n");
            Literal next = Literal.at(source, source.at(plus) == '+' ? source.skip(plus + 1, " \n") : plus);
            if (next != null) {
                next.offer(source, name.needing(Look.RANDOM));
            }
            return;
        }
        Literal literal = Literal.at(source, value);
        if (literal != null && enclosing != 0 && source.at(literal.start()) == enclosing) {
            // As in 'key="' . $key . '"'
            return;
        }
        if (source.at(start - 2) == ',' && NearbyValues.findInTuple(source, name, start)) {
            return;
        }
        boolean expression = source.syntax() == Syntax.CODE || source.syntax() == Syntax.TYPED;
        if (literal != null && (expression || source.isAny(literal.after(), " \t\n,;.)]}>/&|\"'`\\<"))) {
            if (expression || source.syntax() == Syntax.PROSE) {
                Expression.findInValue(source, value, name);
            } else {
                literal.offer(source, name);
            }
            return;
        }
        if (!unquoted.find(name, start, end, value, enclosing)
                && (enclosing == 0 || !expression)
                && (expression || !source.isAny(value, "\n"))) {
            Expression.findInValue(source, value, expression ? name : name.needing(Look.PASSWORD));
        }
    }

    private static boolean isNamePart(char c) {
        return Vocabulary.isAlphanumeric(c) || c == '_' || c == '-' || c == '.';
    }
}
