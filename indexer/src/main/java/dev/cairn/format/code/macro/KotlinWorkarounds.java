package dev.cairn.format.code.macro;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Pattern;

/** Rewrites the Kotlin that its grammar cannot read, since one parse error may hide the rest of a file. */
final class KotlinWorkarounds {
    private static final String TEMPLATE = "\\$\\{(?:[^{}\"\\n]++|\"[^\"\\n]*+\"|\\{[^{}\\n]*+})*+}";
    private static final Pattern LEXER = Pattern.compile(
            "(?<skip>//[^\\n]*+|/\\*.*?(?:\\*/|\\z))|\"\"\".*?(?:\"{3,}+|\\z)"
                    + "|\"(?:[^\"\\\\$\\n]++|\\\\.|" + TEMPLATE + "|\\$)*+\"?"
                    + "|'(?:[^'\\\\]|\\\\.\\w{0,4})'|`[^`\\n]*+`|\\w++|->|&&|\\S",
            Pattern.DOTALL);

    /** At the start of a line, the grammar takes these to continue the line before. */
    private static final Pattern MISTAKEN_START = Pattern.compile("\\(|in|else\\w+");

    private static final Pattern MISTAKEN_NEGATION = Pattern.compile("(is|in)\\w+");
    private static final Set<String> DECLARES = Set.of("class", "object", "val", "var");
    private static final Set<String> OPEN_ENDED = Set.of("else", "return", "if", "when", "while", "for", "to");

    private final TokenBuffer tokens;
    private final Deque<String> brackets = new ArrayDeque<>();
    private boolean inTypeCondition;
    private boolean inClassHeader;
    private boolean afterAnnotation;

    private KotlinWorkarounds(String text) {
        tokens = new TokenBuffer(text, LEXER);
    }

    static String apply(String text) {
        KotlinWorkarounds rewriter = new KotlinWorkarounds(text);
        for (int index = 0; index < rewriter.tokens.count(); index++) {
            rewriter.visit(index);
        }
        return rewriter.tokens.result();
    }

    private void visit(int index) {
        String token = tokens.at(index);
        if (index == 0 || tokens.endsLine(index - 1)) {
            startLine(token, index);
        }
        if (!"(".equals(brackets.peek()) && DECLARES.contains(token)) {
            inClassHeader = token.equals("class") || token.equals("object");
        }
        if (isUnreadable(token, index)) {
            tokens.blank(index, token.equals("&") || token.equals("by") ? index + 1 : index);
        } else if (token.equals("if") && inTypeCondition) {
            // A guard becomes one more condition of its branch.
            tokens.write(index, ", ");
        } else if (TokenBuffer.opens(token)) {
            brackets.push(token);
        } else if (TokenBuffer.closes(token)) {
            brackets.poll();
        }
        inTypeCondition &= !token.equals("->") && !token.equals("if");
    }

    private void startLine(String token, int index) {
        inTypeCondition = token.equals("is") || (token.equals("!") && tokens.is(index + 1, "is"));
        if (brackets.isEmpty()) {
            // After an annotation, these two are read as the names in an expression.
            if (afterAnnotation && (token.equals("infix") || token.equals("annotation"))) {
                tokens.blank(index, index);
            }
            afterAnnotation = token.equals("@");
        } else if ("{".equals(brackets.peek())
                && MISTAKEN_START.matcher(token).matches()
                && endsExpression(index - 1)) {
            tokens.writeBefore(index, ';');
        }
    }

    /** {@code fun interface}, {@code T & Any}, {@code T?.() -> R}, {@code !isEmpty}, and a delegate before a body. */
    private boolean isUnreadable(String token, int index) {
        return switch (token) {
            case "fun" -> tokens.is(index + 1, "interface");
            case "by" -> inClassHeader && tokens.isWord(index + 1) && tokens.is(index + 2, "{");
            case "&" -> tokens.is(index + 1, "Any");
            case "?" -> tokens.is(index + 1, ".") && tokens.is(index + 2, "(");
            case "!" ->
                !tokens.is(index - 1, "!")
                        && MISTAKEN_NEGATION.matcher(tokens.at(index + 1)).matches();
            default -> false;
        };
    }

    private boolean endsExpression(int index) {
        String token = tokens.at(index);
        char last = token.charAt(token.length() - 1);
        return !OPEN_ENDED.contains(token) && (Character.isLetterOrDigit(last) || ")]}\"'".indexOf(last) >= 0);
    }
}
