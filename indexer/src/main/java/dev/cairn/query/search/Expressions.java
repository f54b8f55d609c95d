package dev.cairn.query.search;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;

/** Compiles users' regular expressions, which are RE2's and take linear time. */
public final class Expressions {
    private Expressions() {}

    /** Throws, with cause and remedy, if it is wrong or too large. */
    public static Pattern compile(String expression) {
        RegexSize.check(expression);
        RegexFolding.check(expression);
        try {
            return Pattern.compile(expression);
        } catch (PatternSyntaxException e) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    e,
                    "The regular expression is not valid: %s in `%s`. The syntax is RE2's, without look-around or back-references; use `exact` for literal text.",
                    e.getDescription(),
                    Texts.abbreviate(e.getPattern(), 80));
        }
    }
}
