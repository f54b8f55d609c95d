package dev.cairn.model.chat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Separates a model's answer from the reasoning before it. Some chat templates open the think tag themselves, so a reply
 * may start with bare reasoning that only the closing tag gives away.
 */
final class Reasoning {
    private static final Pattern OPENING = Pattern.compile("\\s*<(think|thinking|reasoning)>");
    private static final Pattern CLOSING = Pattern.compile("(?<!`)</(think|thinking|reasoning)>");
    private static final Pattern TYPICAL_START = Pattern.compile(
            "(?i)\\s*((okay|ok|alright|hmm|well|so|first),|(let me|let's|we need|i need|the user)\\b|嗯|好的|首先)");

    private Reasoning() {}

    /** The answer of a finished reply; "" if the reasoning never ended. */
    static String drop(String reply) {
        Matcher closing = CLOSING.matcher(reply);
        if (closing.find()) {
            return reply.substring(closing.end()).strip();
        }
        return OPENING.matcher(reply).lookingAt() ? "" : reply.strip();
    }

    static boolean hasEnded(String reply) {
        return CLOSING.matcher(reply).find();
    }

    /** Whether an unfinished reply starts, or may yet turn out to start, as reasoning does. */
    static boolean startsLikeReasoning(String start) {
        return Stream.of(OPENING, TYPICAL_START)
                .map(pattern -> pattern.matcher(start))
                .anyMatch(matcher -> matcher.lookingAt() || matcher.hitEnd());
    }
}
