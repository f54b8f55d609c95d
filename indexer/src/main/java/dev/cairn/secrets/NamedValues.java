package dev.cairn.secrets;

import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the literals that one text assigns to the names of secrets. */
final class NamedValues {
    private static final int LONGEST_NAME = 100;
    private static final int LONGEST_VALUE = 16_384;
    private static final String STRING_START = "(?=(?:[bru@LN]|u8)?\\\\?[\"'`])(?:[bru@LN]|u8)?";
    private static final String CLOSE = "(?:\\\\?[\"'`])?";

    /** What may stand between a name and its value. */
    private enum Joint {
        /** A name and a value that are both data: XML properties, and environment lists in YAML or JSON. */
        PAIR("[\"']?,?\\s{1,80}+[\"']?[vV]alue[\"']?[ \\t]{0,9}+[=:][ \\t]{0,9}+"),
        ELEMENT(
                "(?:[\"']?(?: [\\w:]{1,40}+=\"[^\"<>]{0,200}+\"){0,5}>|</key>)(?:\\s{0,80}+<(?:value|string)>)?(?:<!\\[CDATA\\[)?"),
        TYPED("(?:\\[\\d{0,5}]|\\??: ?[\\w&'\\[\\]?. |]{1,30}?| string| String)[ \\t]{0,40}+=\\s{0,80}+"
                + STRING_START),
        FALLBACK("[\"']?[\\])]?[ \\t]{1,9}+(?:\\|\\||\\?\\?|\\?:|or)[ \\t]{1,9}+" + STRING_START),
        ASSIGNED_STRING(CLOSE
                + "]?[ \\t]{0,80}+(?::=|=>|\\?=|<-|=|:)[ \\t]{0,80}+(?:\\n[ \\t]{1,80}+(?![\"'][^\\n]{0,200}?[\"']:))?"
                + STRING_START),
        ASSIGNED(CLOSE + "[ \\t]{0,80}+(?:[:?]?=(?![=>~])|:(?!:))[ \\t]{0,80}+"),
        SETTER("\\((?=[\"'][^\"'\\n]{1,200}+[\"']\\))"),
        ARGUMENT("[\"'],[ \\t]{0,9}+" + STRING_START),
        SPACED("[ \\t]{1,80}+");

        @SuppressWarnings("ImmutableEnumChecker")
        final Pattern pattern;

        Joint(String regex) {
            pattern = Pattern.compile(regex);
        }
    }

    private static final Pattern DIRECTIVE = Pattern.compile("[ \\t]*+(?:(?:ENV|#[ \\t]*+define)[ \\t]++)?");

    private final String text;
    private final Syntax syntax;
    private final Spans secrets;
    private LineQuotes quotes;
    /** Names before this offset lie within a value that has been judged. */
    private int judged;

    NamedValues(String text, Syntax syntax, Spans secrets) {
        this.text = text;
        this.syntax = syntax;
        this.secrets = secrets;
        this.quotes = new LineQuotes(text);
    }

    void find() {
        String lower = asciiLowerCase();
        for (String stem : SecretName.STEMS) {
            quotes = new LineQuotes(text);
            judged = 0;
            for (int at = lower.indexOf(stem); at >= 0; ) {
                int start = at;
                int end = at;
                while (isNamePart(charAt(end))) {
                    end++;
                }
                while (isNamePart(charAt(start - 1))) {
                    start--;
                }
                // A plain "key" is by far the commonest stem, and never a secret's name.
                if (end - start <= LONGEST_NAME && !(stem.equals("key") && end - start <= 4) && mayHaveValue(end)) {
                    examine(start, end);
                }
                at = lower.indexOf(stem, Math.max(end, judged));
            }
        }
    }

    /** Unlike {@link String#toLowerCase}, this keeps every offset. */
    private String asciiLowerCase() {
        byte[] lower = new byte[text.length()];
        for (int at = 0; at < lower.length; at++) {
            lower[at] = (byte) (Math.min(text.charAt(at), 127) | 0x20);
        }
        return new String(lower, StandardCharsets.ISO_8859_1);
    }

    /** A quick test that spares code most of the work: there, a literal's quote must follow closely. */
    private boolean mayHaveValue(int nameEnd) {
        if (syntax != Syntax.CODE || charAt(nameEnd) == '=') {
            return true;
        }
        for (int at = nameEnd; at < nameEnd + LONGEST_NAME && charAt(at) != ';'; at++) {
            if (LineQuotes.isQuote(charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private void examine(int start, int end) {
        SecretName name = SecretName.of(text.substring(start, end));
        if (name == null || isBranchOfCondition(start)) {
            return;
        }
        for (Joint joint : Joint.values()) {
            Matcher matcher = joint.pattern.matcher(text).region(end, text.length());
            if (matcher.lookingAt()) {
                follow(joint, name, start, end, matcher.end());
                return;
            }
        }
    }

    /** As in {@code hidden ? "password" : "text"}. */
    private boolean isBranchOfCondition(int start) {
        int before = LineQuotes.isQuote(charAt(start - 1)) ? start - 3 : start - 2;
        return text.startsWith("? ", before);
    }

    private void follow(Joint joint, SecretName name, int start, int end, int value) {
        char enclosing = quotes.openAt(value);
        boolean quoted =
                LineQuotes.isQuote(charAt(value)) || (charAt(value) == '\\' && LineQuotes.isQuote(charAt(value + 1)));
        if (quoted && charAt(value) == enclosing) {
            return;
        }
        switch (joint) {
            case ELEMENT -> element(name, start, value);
            case ARGUMENT -> {
                if (charAt(start - 2) == '(') {
                    string(name, value, true);
                }
            }
            case SETTER -> {
                String method = text.substring(start, end);
                string(name, value, !method.contains("set") && !method.contains("with"));
            }
            case SPACED -> spaced(name, start, value, quoted);
            default -> {
                if (quoted) {
                    string(name, value, false);
                } else {
                    bare(name, start, end, value, enclosing);
                }
            }
        }
    }

    private void element(SecretName name, int start, int value) {
        int end = scan(value, "<");
        if (text.startsWith("</", end) && charAt(start - 1) != '/' && syntax != Syntax.CODE) {
            judge(name, value, text.startsWith("]]>", end - 3) ? Math.max(value, end - 3) : end, false);
        }
    }

    /** As in SQL's {@code PASSWORD 'x'}, a Dockerfile's {@code ENV TOKEN x} or a shell's {@code --password x}. */
    private void spaced(SecretName name, int start, int value, boolean quoted) {
        boolean directive = start - quotes.lineStart() < LONGEST_NAME
                && DIRECTIVE.matcher(text).region(quotes.lineStart(), start).matches();
        if (quoted) {
            string(name, value, !directive || syntax == Syntax.PROSE);
        } else if (syntax != Syntax.CODE
                && (text.startsWith("--", start)
                        || (directive && (syntax == Syntax.SHELL || syntax == Syntax.PROPERTIES)))) {
            judge(name, value, scan(value, " \t\n\"'`;"), true);
        }
    }

    private void string(SecretName name, int open, boolean onlyIfOpaque) {
        String quote = text.substring(open, open + (charAt(open) == '\\' ? 2 : 1));
        boolean triple = text.startsWith(quote.repeat(3), open);
        String close = triple ? quote.repeat(3) : quote;
        int start = open + close.length();
        int limit = Math.min(text.length(), start + LONGEST_VALUE);
        for (int at = start; at < limit && (triple || charAt(at) != '\n'); at++) {
            if (syntax == Syntax.YAML && quote.equals("'") && text.startsWith("''", at)) {
                at++;
            } else if (text.startsWith(close, at)) {
                judge(name, start, at, onlyIfOpaque);
                return;
            } else if (charAt(at) == '\\' && !(syntax.isConfig() && quote.equals("'"))) {
                at++;
            }
        }
    }

    private void bare(SecretName name, int start, int end, int value, char enclosing) {
        boolean tight = value == end + 1 && charAt(end) == '=';
        if (text.startsWith("${", start - 2)) {
            defaultValue(name, value);
        } else if (tight && (enclosing != 0 || (syntax != Syntax.CODE && ";?&".indexOf(charAt(start - 1)) >= 0))) {
            judge(name, value, scan(value, " \t\n\"'`;&\\<,)"), !syntax.isConfig());
        } else if (enclosing == 0) {
            unquoted(name, start, end, value, tight);
        }
    }

    /** As in {@code ${PASSWORD:-x}}. */
    private void defaultValue(SecretName name, int value) {
        int start = charAt(value) == '-' ? value + 1 : value;
        int end = scan(start, "}\n\"'");
        if (charAt(end) == '}' && "?+".indexOf(charAt(value)) < 0) {
            judge(name, start, end, !syntax.isConfig());
        }
    }

    private void unquoted(SecretName name, int start, int end, int value, boolean tight) {
        switch (syntax) {
            case YAML -> {
                if (tight) {
                    judge(name, value, scan(value, " \n"), false);
                } else if (charAt(value - 1) == ' ') {
                    yaml(name, start, value);
                }
            }
            case PROPERTIES, ENV -> judge(name, value, continuedLineEnd(value), false);
            case TYPED -> {
                int last = scan(value, " \t\n,}]");
                if (name.certain()
                        && last - value >= 4
                        && text.substring(value, last).chars().allMatch(Character::isDigit)) {
                    secrets.addNumber(value, last);
                }
            }
            case SHELL -> {
                if (charAt(value) != '$' && charAt(value) != '(' && (tight || charAt(end) == ' ')) {
                    judge(name, value, scan(value, " \t\n;&|)\"'`"), !tight);
                }
            }
            case PROSE, XML -> {
                int last = scan(value, " \t\n\"'`<,;()[");
                if (charAt(last) != '(' && charAt(last) != '[') {
                    judge(name, value, last, true);
                }
            }
            case CODE -> {}
        }
    }

    private void yaml(SecretName name, int start, int value) {
        char first = charAt(value);
        if (first == '|' || first == '>') {
            int header = Spans.lineEnd(text, value);
            int keyIndent = quotes.lineStart();
            while (keyIndent < start && " -".indexOf(charAt(keyIndent)) >= 0) {
                keyIndent++;
            }
            judge(name, header, YamlValues.blockEnd(text, header, keyIndent - quotes.lineStart()), false);
            judged = Math.max(judged, header);
        } else if (first == '&') {
            int afterAnchor = scan(value, " \n");
            if (charAt(afterAnchor) == ' ') {
                judge(name, afterAnchor + 1, scan(afterAnchor, "\n"), false);
            }
        } else if ("*!{[#".indexOf(first) < 0) {
            boolean inFlow =
                    text.startsWith(", ", start - 2) || charAt(start - 1) == '{' || text.startsWith("{ ", start - 2);
            int end = scan(value, inFlow ? "\n,}" : "\n");
            int comment = text.substring(value, end).indexOf(" #");
            judge(name, value, comment < 0 ? end : value + comment, false);
        }
    }

    private int continuedLineEnd(int from) {
        int end = scan(from, "\n");
        while (charAt(end) == '\n' && charAt(end - 1) == '\\' && end < text.length() && end - from < LONGEST_VALUE) {
            end = scan(end + 1, "\n");
        }
        return end;
    }

    private void judge(SecretName name, int start, int end, boolean onlyIfOpaque) {
        String literal = text.substring(start, end);
        String value = literal.strip();
        if (Values.isSecret(name, value, syntax) && (!onlyIfOpaque || Values.isOpaque(value))) {
            secrets.add(start, start + literal.stripTrailing().length());
            judged = end;
        } else if (literal.length() > 2 * LONGEST_NAME) {
            // A short value may itself hold a name, as in "${TOKEN:x}"; reading long ones again would take quadratic
            // time.
            judged = end;
        }
    }

    private int scan(int from, String stops) {
        int limit = Math.min(text.length(), from + LONGEST_VALUE);
        int at = from;
        while (at < limit && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private char charAt(int offset) {
        return offset >= 0 && offset < text.length() ? text.charAt(offset) : '\n';
    }

    private static boolean isNamePart(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c == '_'
                || c == '-'
                || c == '.';
    }
}
