package dev.cairn.query.search;

import dev.cairn.api.ErrorCode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** RE2/J unrolls counted repeats without limit, so that a short expression with nested ones could fill the heap. */
final class RegexSize {
    private static final long MAX_STEPS = 100_000;
    private static final Pattern TOKEN =
            Pattern.compile("\\\\.|\\[\\^?]?(?:\\\\.|[^]\\\\])*+]|\\{(?:\\d{1,4},)?(\\d{1,4}),?}|.", Pattern.DOTALL);

    private RegexSize() {}

    static void check(String expression) {
        Deque<Long> enclosing = new ArrayDeque<>();
        long size = 0;
        long last = 0;
        for (Matcher token = TOKEN.matcher(expression); token.find(); ) {
            if (token.group(1) != null) {
                long repeated = last * Math.max(1, Long.parseLong(token.group(1)));
                size += repeated - last;
                last = repeated;
            } else if (token.group().equals("(")) {
                enclosing.push(size);
                size = 0;
            } else if (token.group().equals(")") && !enclosing.isEmpty()) {
                last = size;
                size += enclosing.pop();
            } else {
                last = 1;
                size++;
            }
            if (size > MAX_STEPS) {
                throw ErrorCode.LIMIT_EXCEEDED.failure(
                        "The regular expression's counted repeats unroll to over %d steps. Use `+` or `*` instead.",
                        MAX_STEPS);
            }
        }
    }
}
