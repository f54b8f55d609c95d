package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets among the literals of one expression, however it is wrapped, converted or laid out. */
final class Expression {
    private static final int MOST_TOKENS = 60;
    /** Conversions and wrappers, which leave a literal the whole value. */
    private static final Set<String> CONVERSIONS = Texts.wordSet("""
            new string str byte bytes bytearray buffer from some ok of optional secret secretstr secretstring secretbytes securestring
            encoding utf8 ascii getbytes encode textencoder data std box arc cow borrowed const char final return aws ptr to pointer
            t f _ _t text pstr nsstring qstring qstringliteral qbytearray lazy await sensitive vec b string_view u8""");
    /** What follows these is the value if nothing else is. */
    private static final Set<String> DEFAULTS = Texts.wordSet("""
            do or else dev prod production staging default defaultvalue default_value fallback value orelse getorelse orelseget unwrap_or unwrap_or_else coalesce""");

    private static final Pattern CONCATENATION = Pattern.compile(
            "\\)\\s*+\\.(?i:append)\\(|[ \\t]*+(?:\\\\?\\n\\s*+)?(?:(?:\\+|\\.\\.?|<>|\\|\\|(?=\\s*+'))\\s*+)?");
    /** Their arguments are patterns and formats, so the reading ends there. */
    private static final Pattern TEXT_CALL = Pattern.compile(
            "(?i)preg_\\w++|(?:must)?compile|regexp?|g?sub|scan|match|split|replace(?:all)?|s?printf|querySelector|jQuery");

    private static final Pattern COMMA = Pattern.compile(",\\s*+");
    private static final Pattern LABEL_END = Pattern.compile("[ \\t]*+(?::(?![:=])|=>|=(?![=>]))");
    private static final Pattern NEXT_LINE_CONTINUES = Pattern.compile("\\s++(?:[.?:+]\\s?[\\w\"'(:?]|\\|\\||or )");

    private final TextScan scan;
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

    private Expression(TextScan scan, SecretName name, boolean direct) {
        this.scan = scan;
        this.name = name;
        this.direct = direct;
    }

    /** For what is assigned to the name. */
    static void findInValue(TextScan scan, int from, SecretName name) {
        new Expression(scan, name, true).read(from, false);
    }

    /** For what continues an expression that holds the name, as in {@code env.PASSWORD || "x"}. */
    static void findInRest(TextScan scan, int from, SecretName name) {
        new Expression(scan, name, false).read(from, false);
    }

    /** For the arguments of a call, from its opening bracket. */
    static void findInArguments(TextScan scan, int bracket, SecretName name) {
        new Expression(scan, name, true).read(bracket, true);
    }

    private void read(int from, boolean oneBracket) {
        char last = '=';
        int at = from;
        for (int tokens = 0; tokens < MOST_TOKENS && at < scan.text().length(); tokens++) {
            at = scan.skip(at, " \t");
            char c = scan.at(at);
            Literal literal = Literal.at(scan, at);
            if (literal != null) {
                at = literals(literal);
                last = '"';
            } else if (c == '\n') {
                boolean open = "=+|?:\\>".indexOf(last) >= 0
                        || scan.has(at - 3, " do")
                        || scan.match(NEXT_LINE_CONTINUES, at) != null;
                if (depth == 0 && (!open || scan.style() == FileStyle.SETTINGS)) {
                    return;
                }
                if (last != '=' && last != ':' && labelled == depth) {
                    labelled = -1;
                }
                at++;
            } else if ((c == '#' && scan.at(at + 1) == ' ')
                    || (scan.has(at, "//") && !(last == '}' && scan.isAny(at + 3, "\"'")))) {
                at = scan.until(at, "\n");
            } else if (scan.has(at, "/*")) {
                at = scan.until(at + 2, "/") + 1;
            } else if (Vocabulary.isAlphanumeric(c) || c == '_') {
                at = word(at);
                last = scan.isAny(at - 1, ":=>") ? ':' : 'a';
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
        while (end - start < TextScan.REACH && (Vocabulary.isAlphanumeric(scan.at(end)) || scan.at(end) == '_')) {
            end++;
        }
        String word = scan.text().substring(start, end);
        return scan.at(end) == '(' && TEXT_CALL.matcher(word).matches()
                ? scan.text().length()
                : named(word, end);
    }

    /** Takes in a word or a quoted key, and returns where to read on. */
    private int named(String written, int end) {
        String word = written.toLowerCase(Locale.ROOT);
        if (depth == 0 && !inCondition && scan.has(end, ": ") && !DEFAULTS.contains(word)) {
            return scan.text().length();
        }
        joining |= word.equals("join") || word.equals("concat");
        Matcher label = depth > 0 && !inCondition && scan.isAny(scan.skip(end, " \t"), ":=")
                ? scan.match(LABEL_END, end)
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
        char c = scan.at(at);
        switch (c) {
            case '(', '{' -> depth++;
            case '[' -> {
                depth++;
                direct &= scan.at(at + 1) == ']';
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
                return scan.style() != FileStyle.CODE || scan.at(at + 1) != '(';
            }
            case '|', '?', ':' -> {
                boolean fallback = (c == '|' && last == '|') || (c != '|' && last == '?');
                inCondition = !fallback && (c == '?' ? scan.at(at + 1) == ' ' : inCondition && c != ':');
                direct |= fallback && labelled < 0;
            }
            case '=' -> {
                direct &= scan.at(at + 1) == '>';
                return depth > 0 || scan.isAny(at + 1, "=>") || "=!<>".indexOf(last) >= 0;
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
                        && (joint = scan.match(joining ? COMMA : CONCATENATION, last.after())) != null; ) {
            Literal next = Literal.at(scan, joint.end());
            boolean nextStatement = depth == 0
                    && scan.style() != FileStyle.CODE
                    && joint.group().isBlank();
            if (next == null || nextStatement || scan.isAny(next.after(), ":=")) {
                break;
            }
            pieces.add(next);
            last = next;
        }
        int next = scan.skip(last.after(), " \t");
        if (!inCondition
                && (scan.at(next) == ':' || scan.has(next, "=>"))
                && (depth > 0 || scan.isAny(first.start() - 2, " \t\n,"))
                && scan.at(next + 1) != '\n') {
            return depth == 0 ? scan.text().length() : named(first.content(scan), last.after());
        }
        if (labelled < 0 || (labelled == 1 && !describes && (name.plural() || name.isCertain()))) {
            boolean whole = direct && !scan.isAny(next, "+%") && !scan.has(next, ". $");
            offer(
                    pieces,
                    name.needing(
                            whole
                                    ? Strength.PLAIN
                                    : labelled < 0
                                            ? Strength.PASSWORD
                                            : name.plural() ? Strength.RANDOM : Strength.LONG_RANDOM));
        }
        direct = false;
        return last.after();
    }

    private void offer(List<Literal> pieces, SecretName asked) {
        StringBuilder joined = new StringBuilder();
        pieces.forEach(piece -> joined.append(piece.content(scan)));
        if (pieces.size() > 1 && scan.isSecret(pieces.get(0).start(), joined.toString(), asked)) {
            pieces.forEach(piece -> scan.secrets().add(piece.start(), piece.end()));
        } else {
            pieces.forEach(piece -> piece.offer(scan, pieces.size() > 1 ? asked.needing(Strength.PASSWORD) : asked));
        }
    }
}
