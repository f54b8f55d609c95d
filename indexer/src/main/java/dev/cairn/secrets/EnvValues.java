package dev.cairn.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds every value of a .env file, in lines that are commented out too. */
final class EnvValues {
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "[ \\t]*+(#[# \\t]*+)?(?:export[ \\t]++)?[A-Za-z_][\\w.-]*+[ \\t]*+(?:=|(:)[ \\t])[ \\t]*+");
    private static final Pattern PADDED_BASE64 = Pattern.compile("(?=.*[a-z])(?=.*\\d)[A-Za-z0-9]{20,}+={1,2}");

    private EnvValues() {}

    static void find(String text, Spans secrets) {
        Matcher assignment = ASSIGNMENT.matcher(text);
        for (int start = 0; start < text.length(); ) {
            int end = Spans.lineEnd(text, start);
            String line = text.substring(start, end).strip();
            if (assignment.region(start, end).lookingAt()
                    && !PADDED_BASE64.matcher(line).matches()) {
                boolean commented = assignment.start(1) >= 0;
                boolean remark = commented && assignment.start(2) >= 0;
                end = commented ? end : valueEnd(text, assignment.end(), end);
                if (!remark) {
                    secrets.add(assignment.end(), end);
                }
            } else if (!line.startsWith("#")) {
                // What is neither a name nor a comment can only be the rest of a value.
                secrets.add(start, end);
            }
            start = end + 1;
        }
    }

    private static int valueEnd(String text, int start, int lineEnd) {
        if (start == lineEnd || "\"'`".indexOf(text.charAt(start)) < 0) {
            return lineEnd;
        }
        char quote = text.charAt(start);
        for (int at = start + 1; at < text.length(); at++) {
            if (text.charAt(at) == quote) {
                return Spans.lineEnd(text, at);
            }
            if (text.charAt(at) == '\\' && quote == '"') {
                at++;
            }
        }
        return lineEnd;
    }
}
