package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One text that is being searched, and the secrets found in it so far. */
record TextScan(String text, FileStyle style, boolean isCsv, Spans secrets) {
    /** No search for the next part of a statement goes further, which keeps the whole linear. */
    static final int REACH = 300;

    /** As in an Authorization header. */
    static final Pattern SCHEME =
            Pattern.compile("(?i)(?:bearer|basic|token|bot|api-?key|key|ssws|oauth|splunk|negotiate) ++");
    /** What may stand before a password within one value: its user, or Spring's mark of a plain one. */
    private static final Pattern USER =
            Pattern.compile("(?!sha|md5|h1:|file:|env:)[a-z][a-z\\d]{1,15}+:(?![/:])(?=[^\\s:]++$)|neo4j/|\\{noop}");

    private static final Pattern LINE_BREAK = Pattern.compile("\\\\?\\n\\s*+");

    /** Masks the range if what it holds looks enough like a secret for its name. True also if it is masked already. */
    boolean offer(int from, int to, SecretName name) {
        int start = from;
        int end = to;
        while (start < end && Character.isWhitespace(at(start))) {
            start++;
        }
        while (end > start && Character.isWhitespace(at(end - 1))) {
            end--;
        }
        Matcher scheme = SCHEME.matcher(text).region(start, end);
        SecretName asked = name;
        if (scheme.lookingAt() && until(scheme.end(), " \n") >= Math.min(end, scheme.end() + REACH)) {
            start = scheme.end();
            asked = SecretName.BY_POSITION.needing(Strength.PASSWORD);
        }
        if (has(start, Secrets.MASK)) {
            return true;
        }
        boolean secret = isSecret(start, text.substring(start, end), asked);
        if (secret) {
            secrets.add(start, end);
            return true;
        }
        Matcher user = USER.matcher(text).region(start, end);
        if (user.lookingAt()
                && isSecret(user.end(), text.substring(user.end(), end), asked.needing(Strength.PASSWORD))) {
            secrets.add(user.end(), end);
            return true;
        }
        return false;
    }

    boolean isSecret(int start, String written, SecretName name) {
        if (written.length() < (name.least().isAtLeast(Strength.RANDOM) ? 8 : 3) || written.startsWith(",\n")) {
            return false;
        }
        String value = written.indexOf('\n') < 0
                ? written
                : LINE_BREAK.matcher(written).replaceAll("");
        Strength strength = Strength.of(value);
        return strength.isAtLeast(name.least()
                        .max(style.isConfig() || name.isAccountsPassword() ? Strength.PLAIN : Strength.WORD))
                && !Labels.isLabel(this, start, value, strength, name);
    }

    /** A line end beyond either end of the text. */
    char at(int offset) {
        return offset >= 0 && offset < text.length() ? text.charAt(offset) : '\n';
    }

    boolean isAny(int offset, String chars) {
        return chars.indexOf(at(offset)) >= 0;
    }

    boolean has(int offset, String part) {
        return text.startsWith(part, offset);
    }

    /** As much of the range as is within reach of its start. */
    String head(int start, int end) {
        return text.substring(start, Math.min(end, start + REACH));
    }

    /** The first offset, within reach, that holds none of the characters. */
    int skip(int from, String chars) {
        int at = from;
        while (at < text.length() && at - from < REACH && isAny(at, chars)) {
            at++;
        }
        return at;
    }

    /** The first offset, within reach, that holds one of the characters. */
    int until(int from, String chars) {
        int at = from;
        while (at < text.length() && at - from < REACH && !isAny(at, chars)) {
            at++;
        }
        return at;
    }

    /** The start of the offset's line, or -1 if that is out of reach. */
    int lineStart(int offset) {
        for (int at = offset; offset - at < REACH; at--) {
            if (at(at - 1) == '\n') {
                return at;
            }
        }
        return -1;
    }

    /** The match that starts at the offset and ends within reach. */
    @Nullable
    Matcher match(Pattern pattern, int from) {
        if (from > text.length()) {
            return null;
        }
        Matcher matcher = pattern.matcher(text).region(from, Math.min(text.length(), from + REACH));
        return matcher.lookingAt() ? matcher : null;
    }

    /** Whether the pattern, which ends in "$", matches in the few characters before the offset. */
    boolean follows(Pattern pattern, int offset, int chars) {
        return pattern.matcher(text)
                .region(Math.max(0, offset - chars), Math.max(0, offset))
                .find();
    }
}
