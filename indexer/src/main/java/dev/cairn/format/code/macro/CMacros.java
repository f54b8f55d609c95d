package dev.cairn.format.code.macro;

import dev.cairn.core.Texts;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Blanks C and C++ macros that stand for attributes, specifiers or whole lines. Their definitions are mostly in other
 * files, so they are known by their capitals and by standing where no type, constant or call could.
 */
final class CMacros {
    static final String COMMENT = "//[^\\n]*+|/\\*.*?(?:\\*/|\\z)";
    static final String LITERAL = "(?:u8|[uUL])?R\"(?<delimiter>[^(\\s]{0,16}+)\\(.*?(?:\\)\\k<delimiter>\"|\\z)"
            + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|\\d[\\w']*+|'(?:[^'\\\\\\n]++|\\\\.)*+'?";
    static final String REST_OF_DIRECTIVE =
            "(?:[^\\\\/\"\\n]++|\\\\.|" + COMMENT + "|/|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?)*+";

    private static final Pattern LEXER = Pattern.compile(
            "(?<skip>" + COMMENT + "|#" + REST_OF_DIRECTIVE + ")|" + LITERAL + "|\\w++|::|->|\\S", Pattern.DOTALL);
    private static final Pattern MACRO =
            Pattern.compile("_*[A-Z][A-Z0-9]*_[A-Z0-9_]*|_*[A-Z]{3}[A-Z0-9]*|__attribute__|__declspec");
    private static final Set<String> CLASS_KEYS = Texts.wordSet("class struct union enum");
    private static final Set<String> SPECIFIERS =
            Texts.wordSet("static inline extern virtual explicit friend constexpr");
    private static final Set<String> DECLARATION_STARTS = Texts.wordSet("""
            auto void bool char short int long float double signed unsigned const static inline extern virtual
            explicit friend constexpr consteval typename template class struct union enum namespace using typedef
            decltype static_assert public protected private return if for while switch ~
            """);
    private static final Set<String> STATEMENT_STARTS =
            Texts.wordSet("if else for while do switch case return throw goto");
    private static final Set<String> BEFORE_DECLARATION = Texts.wordSet("; { } : >");
    private static final Set<String> AFTER_PARAMETERS = Texts.wordSet(") const noexcept override final");
    private static final Set<String> BEFORE_BODY = Texts.wordSet("{ ; : = -> const noexcept override final");
    private static final Set<String> AFTER_CLASS_NAME = Texts.wordSet("{ : final <");

    private final TokenBuffer tokens;
    private final Set<String> classes = new HashSet<>();

    /** The latest token that was not blanked. */
    private String previous = ";";

    /** The first token of the current declaration or statement, and whether an expression has begun in it. */
    private String first = "";

    private boolean inExpression;
    private boolean inEnum;

    private CMacros(String text) {
        tokens = new TokenBuffer(text, LEXER);
    }

    static String unwrap(String text) {
        CMacros macros = new CMacros(text);
        for (int index = 0; index < macros.tokens.count(); ) {
            index = macros.visit(index);
        }
        return macros.tokens.result();
    }

    /** Returns the next index to visit. */
    private int visit(int index) {
        if (isMacro(index)) {
            int end = end(index);
            if (isTemplateParameter(index, end)) {
                tokens.blank(index, end);
                tokens.write(index, "int");
                return end + 1;
            }
            if (wrapsReturnType(index, end)) {
                tokens.blank(index, index + 1);
                tokens.blank(end, end);
                return index + 2;
            }
            if (isNoise(index, end)) {
                tokens.blank(index, end);
                return end + 1;
            }
        }
        follow(tokens.at(index));
        return index + 1;
    }

    private void follow(String token) {
        if (CLASS_KEYS.contains(previous)) {
            classes.add(token);
        }
        if (token.equals(";") || token.equals("{") || token.equals("}")) {
            first = "";
            inExpression = false;
        } else {
            first = first.isEmpty() ? token : first;
            inExpression |= STATEMENT_STARTS.contains(token)
                    || (token.equals("=") && !first.equals("template") && !previous.equals("operator"));
        }
        inEnum = token.equals("enum") || (inEnum && !token.equals(";") && !token.equals("}"));
        previous = token;
    }

    private boolean isMacro(int index) {
        String token = tokens.at(index);
        return !token.isEmpty()
                && token.charAt(0) <= '_'
                && MACRO.matcher(token).matches();
    }

    /** The last token of a macro with its arguments. */
    private int end(int macro) {
        return tokens.is(macro + 1, "(") ? tokens.closer(macro + 1) : macro;
    }

    /** {@code template <class T, ENABLE_IF(...)>} */
    private boolean isTemplateParameter(int macro, int end) {
        return end > macro
                && first.equals("template")
                && (previous.equals(",") || previous.equals("<"))
                && (tokens.is(end + 1, ">") || tokens.is(end + 1, ","));
    }

    /** {@code EXPORT(int) name(...)} */
    private boolean wrapsReturnType(int macro, int end) {
        return end > macro + 2
                && startsDeclaration()
                && tokens.isWord(macro + 2)
                && !tokens.at(macro).startsWith("__")
                && !tokens.endsLine(end)
                && isFunctionName(end + 1)
                && !classes.contains(tokens.at(end + 1));
    }

    private boolean startsDeclaration() {
        return BEFORE_DECLARATION.contains(previous) || SPECIFIERS.contains(previous) || previous.equals("]");
    }

    private boolean isFunctionName(int index) {
        return tokens.isWord(index) && tokens.is(index + 1, "(") && !DECLARATION_STARTS.contains(tokens.at(index));
    }

    private boolean isNoise(int macro, int end) {
        int next = end + 1;
        if (CLASS_KEYS.contains(previous)) {
            return end > macro
                    || (tokens.isWord(next)
                            && !tokens.is(next, "final")
                            && (isMacro(next) || AFTER_CLASS_NAME.contains(tokens.at(next + 1))));
        }
        if (AFTER_PARAMETERS.contains(previous) && (BEFORE_BODY.contains(tokens.at(next)) || isMacro(next))) {
            return !inExpression;
        }
        if (startsDeclaration()) {
            return precedesDeclaration(macro, end);
        }
        // Between a type and a function's name stands a calling convention.
        boolean afterType = previous.equals("*") || Character.isJavaIdentifierStart(previous.charAt(0));
        int name = lastOfName(next);
        boolean beforeName = isFunctionName(name) || (name > next && tokens.is(name + 1, "<"));
        return afterType && beforeName && end == macro && !inExpression && !previous.equals("const");
    }

    /** Otherwise the macro is itself a type, a constant or a call. */
    private boolean precedesDeclaration(int macro, int end) {
        int next = end + 1;
        if (next == tokens.count() || DECLARATION_STARTS.contains(tokens.at(next))) {
            return true;
        }
        if (tokens.is(next, "}")) {
            return previous.equals(";") || previous.equals("}") || (previous.equals("{") && !inEnum);
        }
        if (tokens.is(next, "{")) {
            return end == macro && first.isEmpty();
        }
        if (tokens.is(next, "[")) {
            return tokens.is(next + 1, "[");
        }
        if (!tokens.isWord(next)) {
            return false;
        }
        boolean beforeMacro = isMacro(next) && (tokens.is(next + 1, "(") || tokens.is(next + 1, "}"));
        return end > macro || beforeMacro || startsOwnDeclaration(next);
    }

    private int lastOfName(int word) {
        int last = word;
        while (tokens.is(last + 1, "::") && tokens.isWord(last + 2)) {
            last += 2;
        }
        return last;
    }

    /** Whether a word is a type that something is declared with, a constructor or a conversion. */
    private boolean startsOwnDeclaration(int word) {
        if (tokens.is(word, "operator")) {
            return tokens.isWord(word + 1);
        }
        int last = lastOfName(word);
        if (tokens.is(last + 1, "(")) {
            return classes.contains(tokens.at(last)) || (last > word && tokens.is(last - 2, tokens.at(last)));
        }
        return tokens.isWord(last + 1) || Set.of("*", "&", "<", "::").contains(tokens.at(last + 1));
    }
}
