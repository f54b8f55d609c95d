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

    static final Keywords.Finder FINDER = new Keywords.Finder(SecretName.STEMS, scan -> {
        NamedValues values = new NamedValues(scan);
        return (stem, at) -> values.examine(at);
    });

    private final TextScan scan;
    private final LineQuotes quotes;
    private final UnquotedValues unquoted;
    private final NearbyRandomValues nearby;
    private final Map<String, Optional<SecretName>> names = new HashMap<>();

    private NamedValues(TextScan scan) {
        this.scan = scan;
        this.quotes = new LineQuotes(scan.text());
        this.nearby = new NearbyRandomValues(scan);
        this.unquoted = new UnquotedValues(scan);
    }

    private int examine(int stem) {
        int masked = scan.secrets().skip(stem);
        if (masked > stem) {
            return masked;
        }
        int start = stem;
        int end = stem;
        while (isNamePart(scan.at(end))) {
            end++;
        }
        while (isNamePart(scan.at(start - 1))) {
            start--;
        }
        if (end == stem || end - start > LONGEST_NAME || !mayHaveValue(end)) {
            return end;
        }
        if (scan.at(start - 1) == '\\' && scan.isAny(start, "nt") && start < stem) {
            start++;
        }
        if (end - start <= 5
                && scan.at(start - 1) == ' '
                && scan.style() != FileStyle.CODE
                && scan.follows(QUALIFIER, start, 12)) {
            start--;
            while (Vocabulary.isAlphanumeric(scan.at(start - 1))) {
                start--;
            }
        }
        if (names.size() > MOST_CACHED) {
            names.clear();
        }
        String word = scan.text().substring(start, end);
        boolean signs =
                word.equalsIgnoreCase("key") && scan.style().isConfig() && scan.follows(JWT_SECTION, start, 200);
        SecretName name = names.computeIfAbsent(
                        signs ? "jwt key" : word, written -> Optional.ofNullable(SecretName.of(written)))
                .orElse(null);
        if (name != null && scan.at(end - 1) != '.') {
            follow(name, start, end);
            NearbyValues.find(scan, name, start, end);
            nearby.find(name, start, end);
        }
        return end;
    }

    /** A quick test that spares code most of the work: there, a quote or a long word must follow closely. */
    private boolean mayHaveValue(int nameEnd) {
        if (scan.style() != FileStyle.CODE) {
            return true;
        }
        int value = scan.skip(nameEnd, " :=");
        if (value > nameEnd && (scan.isAny(value, "|><%") || mayBeLiteral(value))) {
            return true;
        }
        for (int at = nameEnd, lines = 0; at < nameEnd + 2 * LONGEST_NAME && lines < 5; at++) {
            char c = scan.at(at);
            if (LineQuotes.isQuote(c)) {
                return true;
            }
            if (c == ';' && !scan.has(at - 2, "et") && !scan.has(at - 2, "it") && !scan.has(at - 2, "u8")) {
                break;
            }
            lines += c == '\n' ? 1 : 0;
        }
        return scan.isAny(nameEnd, "=>)");
    }

    private boolean mayBeLiteral(int start) {
        return scan.until(start, " \n") - start >= 8;
    }

    private void follow(SecretName name, int start, int end) {
        boolean quotedName =
                LineQuotes.isQuote(scan.at(end)) || (scan.at(end) == '\\' && LineQuotes.isQuote(scan.at(end + 1)));
        int at = quotedName ? end + (scan.at(end) == '\\' ? 2 : 1) : end;
        if (XmlValues.findValue(scan, name, start, at) || NameValuePairs.findValue(scan, name, start, at)) {
            return;
        }
        Matcher dimensions = scan.at(at) == '[' ? scan.match(DIMENSIONS, at) : null;
        int closed = dimensions != null
                ? dimensions.end()
                : scan.skip(at, scan.has(at, "?=") || scan.has(at, "?:\"") ? "" : "])*?");
        int joint = scan.skip(closed, " \t");
        char first = scan.at(joint);
        Matcher matcher;
        if (first == '='
                && joint == end
                && scan.style() != FileStyle.CODE
                && scan.isAny(end + 1, "=>~")
                && scan.until(end, " \n") - end > 8
                && !scan.isAny(end + 2, "\"'")) {
            // What reads as an operator is the start of a random value.
            assigned(name, start, end, end + 1);
        } else if (first == '('
                && joint == end
                && scan.at(joint + 1) != ')'
                && !scan.has(joint, "(self)")
                && !scan.has(joint, "(&self)")
                && !scan.has(joint, "(void)")) {
            call(name, start, end);
        } else if (first == ',' && closed == at) {
            argument(name, start, joint + 1, quotedName);
        } else if (!quotedName
                && scan.style() != FileStyle.SETTINGS
                && scan.isAny(joint, ":[*sPAnNvVtT{b")
                && (matcher = scan.match(TYPE, joint)) != null
                && isDeclared(joint, matcher.end())) {
            Expression.findInValue(scan, matcher.end(), name);
        } else if (!quotedName
                && scan.style() == FileStyle.CODE
                && scan.isAny(joint, "({:g\n")
                && (matcher = scan.match(GETTER, joint)) != null) {
            Expression.findInValue(scan, matcher.end(), name.needing(Strength.NUMBERED));
        } else if (scan.isAny(joint, "=!e")
                && (matcher = scan.match(COMPARISON, joint)) != null
                && Literal.at(scan, scan.skip(matcher.end(), "( \n")) != null) {
            Expression.findInValue(scan, matcher.end(), name.needing(Strength.NUMBERED));
        } else if (scan.isAny(joint, "=:|?+<") && (matcher = scan.match(OPERATOR, joint)) != null) {
            // Not for a branch, as in: hidden ? "password" : "text"
            if (first != ':' || !scan.has(start - (quotedName ? 3 : 2), "? ")) {
                assigned(
                        scan.at(closed - 1) == ')' ? name.needing(Strength.NUMBERED) : name, start, end, matcher.end());
            }
        } else if (quotedName && (matcher = scan.match(PAIR_OPERATOR, joint)) != null) {
            Expression.findInValue(scan, matcher.end(), name);
        } else if (scan.isAny(joint, "|?od.{\n")
                && (first != 'o' || scan.style() == FileStyle.CODE || scan.at(joint - 2) != '`')
                && scan.match(FALLBACK, joint) != null) {
            Expression.findInRest(
                    scan,
                    joint,
                    scan.style() == FileStyle.CODE || first == '|' ? name : name.needing(Strength.PASSWORD));
        } else if (joint > closed || (first == '\n' && scan.has(start, "--"))) {
            Directives.findValue(scan, name, start, joint, quotes.openAt(joint));
        }
    }

    /** Unlike {@code password: abc=def} in a document. */
    private boolean isDeclared(int joint, int value) {
        return scan.at(joint) != ':' || scan.at(value - 2) == ' ' || Literal.at(scan, value) != null;
    }

    private void call(SecretName name, int start, int bracket) {
        String callee = scan.text().substring(start, bracket);
        if (name.least() == Strength.LONG_RANDOM && !callee.endsWith("ey") && !callee.endsWith("EY")) {
            return;
        }
        // A builder's method is named for what it sets. Other calls may take a secret's name, or its owner's.
        boolean sets = SETTER.matcher(callee).find() || BUILDER.matcher(callee).find();
        Expression.findInArguments(
                scan,
                bracket,
                name.needing(
                        sets
                                ? Strength.WORD
                                : name.isCertain() || scan.at(start) == '.' ? Strength.PASSWORD : Strength.RANDOM));
    }

    /** As in {@code define('DB_PASSWORD', 'x')} and {@code ["--api-key", "x"]}, but also in any list of names. */
    private void argument(SecretName name, int start, int afterComma, boolean quotedName) {
        int value = scan.skip(afterComma, " \t\n");
        if ((quotes.openAt(value) != 0 && scan.style() == FileStyle.CODE)
                || (name.isTopic() && name.words().size() > 2 && scan.at(start) != '-')) {
            return;
        }
        boolean keyed = scan.at(start) == '-' || scan.follows(KEYED_CALL, start, 60);
        if (quotedName || scan.at(start - 1) == ':') {
            Expression.findInValue(
                    scan,
                    value,
                    name.needing(keyed ? Strength.WORD : name.isCertain() ? Strength.PASSWORD : Strength.RANDOM));
            // Options declare their default among further arguments.
            NameValuePairs.findDefault(scan, name, value);
        } else if (Literal.at(scan, value) != null && name.isCertain()) {
            Expression.findInValue(scan, value, name.needing(Strength.PASSWORD));
        } else if (scan.style() != FileStyle.CODE
                && (name.isCertain() || scan.at(start) == '-')
                && (value == afterComma || scan.at(start) == '-')) {
            BareWord.offer(scan, value, scan.until(value, ",] \n"), name.needing(Strength.PASSWORD));
        }
    }

    private void assigned(SecretName name, int start, int end, int afterOperator) {
        int value = scan.skip(afterOperator, " \t");
        if (scan.has(value, "** ")) {
            value += 3;
        }
        char enclosing = quotes.openAt(value);
        if (enclosing != 0 && scan.at(value) == enclosing) {
            // The string ends here, and a formatter may have put its value into the next.
            int plus = scan.skip(value + 1, " \n");
            Literal next = Literal.at(scan, scan.at(plus) == '+' ? scan.skip(plus + 1, " \n") : plus);
            if (next != null) {
                next.offer(scan, name.needing(Strength.RANDOM));
            }
            return;
        }
        Literal literal = Literal.at(scan, value);
        if (literal != null && enclosing != 0 && scan.at(literal.start()) == enclosing) {
            // As in 'key="' . $key . '"'
            return;
        }
        if (scan.at(start - 2) == ',' && NearbyValues.findInTuple(scan, name, start)) {
            return;
        }
        boolean expression = scan.style() == FileStyle.CODE || scan.style() == FileStyle.TYPED;
        if (literal != null && (expression || scan.isAny(literal.after(), " \t\n,;.)]}>/&|\"'`\\<"))) {
            if (expression || scan.style() == FileStyle.PROSE) {
                Expression.findInValue(scan, value, name);
            } else {
                literal.offer(scan, name);
            }
            return;
        }
        if (!unquoted.find(name, start, end, value, enclosing)
                && (enclosing == 0 || !expression)
                && (expression || !scan.isAny(value, "\n"))) {
            Expression.findInValue(scan, value, expression ? name : name.needing(Strength.PASSWORD));
        }
    }

    private static boolean isNamePart(char c) {
        return Vocabulary.isAlphanumeric(c) || c == '_' || c == '-' || c == '.';
    }
}
