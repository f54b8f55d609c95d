package dev.cairn.format.secrets;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets among the literals of one expression, however it is wrapped, converted or laid out. */
final class Expression {
    private static final int MOST_TOKENS = 60;
    /** Words that hand on a literal as it is. */
    private static final Set<String> CONVERSIONS = Vocabulary.setOf("""
            new string str byte bytes bytearray buffer from some ok of optional secret secretstr secretstring secretbytes securestring
            encoding utf8 ascii getbytes encode textencoder data std box arc cow borrowed const char final return aws ptr to pointer
            t f _ _t text pstr nsstring qstring qstringliteral qbytearray lazy await sensitive vec b string_view u8""");
    /** What follows these is the value if nothing else is. */
    private static final Set<String> DEFAULTS = Vocabulary.setOf("""
            do or else dev prod production staging default defaultvalue default_value fallback value orelse getorelse orelseget unwrap_or unwrap_or_else coalesce""");

    private static final Pattern CONCATENATION = Pattern.compile(
            "\\)\\s*+\\.(?i:append)\\(|[ \\t]*+(?:\\\\?\\n\\s*+)?(?:(?:\\+|\\.\\.?|<>|\\|\\|(?=\\s*+'))\\s*+)?");
    /** Their arguments are patterns and formats, so the reading ends there. */
    private static final Pattern TEXT_CALL = Pattern.compile(
            "(?i)preg_\\w++|(?:must)?compile|regexp?|g?sub|scan|match|split|replace(?:all)?|s?printf|querySelector|jQuery");

    private static final Pattern COMMA = Pattern.compile(",\\s*+");
    private static final Pattern LABEL_END = Pattern.compile("[ \\t]*+(?::(?![:=])|=>|=(?![=>]))");
    private static final Pattern NEXT_LINE_GOES_ON = Pattern.compile("\\s++(?:[.?:+]\\s?[\\w\"'(:?]|\\|\\||or )");

    private final Source source;
    private final SecretName name;
    private int depth;
    /** Whether the next literal would be the whole value, rather than some argument within it. */
    private boolean direct;
    /** The depth at which a label of another meaning stands, as in {@code help="…"}, or -1. */
    private int labelled = -1;

    /** Whether that label is one such as {@code id}. */
    private boolean describes;

    private boolean inCondition;
    /** Within {@code join} or {@code concat}, where commas join literals. */
    private boolean joining;

    private Expression(Source source, SecretName name, boolean direct) {
        this.source = source;
        this.name = name;
        this.direct = direct;
    }

    /** For what is assigned to the name. */
    static void findInValue(Source source, int from, SecretName name) {
        new Expression(source, name, true).read(from, false);
    }

    /** For what continues an expression that holds the name, as in {@code env.PASSWORD || "x"}. */
    static void findInRest(Source source, int from, SecretName name) {
        new Expression(source, name, false).read(from, false);
    }

    /** For the arguments of a call, from its opening bracket. */
    static void findInArguments(Source source, int bracket, SecretName name) {
        new Expression(source, name, true).read(bracket, true);
    }

    private void read(int from, boolean oneBracket) {
        char last = '=';
        int at = from;
        for (int tokens = 0; tokens < MOST_TOKENS && at < source.text().length(); tokens++) {
            at = source.skip(at, " \t");
            char c = source.at(at);
            Literal literal = Literal.at(source, at);
            if (literal != null) {
                at = literals(literal);
                last = '"';
            } else if (c == '\n') {
                boolean open = "=+|?:\\>".indexOf(last) >= 0
                        || source.has(at - 3, " do")
                        || source.match(NEXT_LINE_GOES_ON, at) != null;
                if (depth == 0 && (!open || source.syntax() == Syntax.SETTINGS)) {
                    return;
                }
                if (last != '=' && last != ':' && labelled == depth) {
                    labelled = -1;
                }
                at++;
            } else if ((c == '#' && source.at(at + 1) == ' ')
                    || (source.has(at, "//") && !(last == '}' && source.isAny(at + 3, "\"'")))) {
                at = source.until(at, "\n");
            } else if (source.has(at, "/*")) {
                at = source.until(at + 2, "/") + 1;
            } else if (Vocabulary.isAlphanumeric(c) || c == '_') {
                at = word(at);
                last = source.isAny(at - 1, ":=>") ? ':' : 'a';
            } else if (!symbol(at, last) || (oneBracket && depth == 0)) {
                return;
            } else {
                last = c;
                at++;
            }
        }
    }

    private int word(int start) {
        int end = start;
        while (end - start < Source.REACH && (Vocabulary.isAlphanumeric(source.at(end)) || source.at(end) == '_')) {
            end++;
        }
        String word = source.text().substring(start, end);
        return source.at(end) == '(' && TEXT_CALL.matcher(word).matches()
                ? source.text().length()
                : named(word, end);
    }

    /** Takes in a word or a quoted key, and returns where to read on. */
    private int named(String written, int end) {
        String word = written.toLowerCase(Locale.ROOT);
        if (depth == 0 && !inCondition && source.has(end, ": ") && !DEFAULTS.contains(word)) {
            return source.text().length();
        }
        joining |= word.equals("join") || word.equals("concat");
        Matcher label = depth > 0 && !inCondition && source.isAny(source.skip(end, " \t"), ":=")
                ? source.match(LABEL_END, end)
                : null;
        if (DEFAULTS.contains(word) && (label != null || !word.equals("value"))) {
            direct = labelled < 0;
        } else if (!CONVERSIONS.contains(word)) {
            direct = false;
            if (label != null && labelled < 0 && !word.endsWith("encoded")) {
                labelled = depth;
                describes = SecretName.describes(written);
            }
        }
        return label == null ? end : label.end();
    }

    /** Returns false at the expression's end. */
    private boolean symbol(int at, char last) {
        char c = source.at(at);
        switch (c) {
            case '(', '{' -> depth++;
            case '[' -> {
                depth++;
                direct &= source.at(at + 1) == ']';
            }
            case ')', ']', '}' -> {
                labelled = labelled >= depth ? -1 : labelled;
                return --depth >= 0;
            }
            case ',' -> {
                labelled = labelled == depth ? -1 : labelled;
                direct = false;
                return depth > 0;
            }
            case ';', '"', '\'', '`' -> {
                return false;
            }
            case '$' -> {
                // jQuery's argument is a selector.
                return source.syntax() != Syntax.CODE || source.at(at + 1) != '(';
            }
            case '|', '?', ':' -> {
                boolean fallback = (c == '|' && last == '|') || (c != '|' && last == '?');
                inCondition = !fallback && (c == '?' ? source.at(at + 1) == ' ' : inCondition && c != ':');
                direct |= fallback && labelled < 0;
            }
            case '=' -> {
                direct &= source.at(at + 1) == '>';
                return depth > 0 || source.isAny(at + 1, "=>") || "=!<>".indexOf(last) >= 0;
            }
            default -> {}
        }
        return true;
    }

    /** Judges a literal together with those that are joined to it, and returns their end. */
    private int literals(Literal first) {
        List<Literal> pieces = new ArrayList<>(List.of(first));
        Literal last = first;
        for (Matcher joint;
                pieces.size() < MOST_TOKENS
                        && (joint = source.match(joining ? COMMA : CONCATENATION, last.after())) != null; ) {
            Literal next = Literal.at(source, joint.end());
            boolean nextStatement = depth == 0
                    && source.syntax() != Syntax.CODE
                    && joint.group().isBlank();
            if (next == null || nextStatement || source.isAny(next.after(), ":=")) {
                break;
            }
            pieces.add(next);
            last = next;
        }
        int next = source.skip(last.after(), " \t");
        if (!inCondition
                && (source.at(next) == ':' || source.has(next, "=>"))
                && (depth > 0 || source.isAny(first.start() - 2, " \t\n,"))
                && source.at(next + 1) != '\n') {
            return depth == 0 ? source.text().length() : named(first.content(source), last.after());
        }
        if (labelled < 0 || (labelled == 1 && !describes && (name.plural() || name.isCertain()))) {
            boolean whole = direct && !source.isAny(next, "+%") && !source.has(next, ". $");
            offer(
                    pieces,
                    name.needing(
                            whole
                                    ? Look.PLAIN
                                    : labelled < 0 ? Look.PASSWORD : name.plural() ? Look.RANDOM : Look.LONG_RANDOM));
        }
        direct = false;
        return last.after();
    }

    private void offer(List<Literal> pieces, SecretName asked) {
        StringBuilder joined = new StringBuilder();
        pieces.forEach(piece -> joined.append(piece.content(source)));
        if (pieces.size() > 1 && source.isSecret(pieces.get(0).start(), joined.toString(), asked)) {
            pieces.forEach(piece -> source.secrets().add(piece.start(), piece.end()));
        } else {
            pieces.forEach(piece -> piece.offer(source, pieces.size() > 1 ? asked.needing(Look.PASSWORD) : asked));
        }
    }
}
