package dev.cairn.format.secrets;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the bodies of PEM and PGP private keys, however the code around them quotes and joins their lines. */
final class PrivateKeys {
    private static final Pattern HEADER = Pattern.compile("-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----");
    private static final Pattern KEY_FILE_START = Pattern.compile(
            "\\s*+(?:PuTTY-User-Key-File-\\d|---- BEGIN SSH2 ENCRYPTED PRIVATE KEY|(?:#.*+\\n){0,5}AGE-SECRET-KEY-1)");
    private static final Pattern BLOCK = Pattern.compile("(?m)^-----(BEGIN|END) ");
    /** Room for the headers of an encrypted key, or for the quotes and indentation between two lines. */
    private static final int LONGEST_GAP = 300;

    private static final int SHORTEST_FULL_LINE = 24;
    private static final int LARGEST_KEY_FILE = 100_000;

    private PrivateKeys() {}

    static boolean isWholeKey(String text) {
        if (text.length() > LARGEST_KEY_FILE) {
            return false;
        }
        if (KEY_FILE_START.matcher(text).lookingAt()) {
            return true;
        }
        if (!text.contains("PRIVATE KEY")) {
            return false;
        }
        if (text.stripLeading().startsWith("{")) {
            return text.contains("\"service_account\"")
                    && text.contains("\"private_key_id\"")
                    && HEADER.matcher(text).find();
        }
        return HEADER.matcher(text)
                        .results()
                        .anyMatch(header -> header.start() == 0 || text.charAt(header.start() - 1) == '\n')
                && outsideBlocks(text).lines().allMatch(PrivateKeys::isKeyFileRemark);
    }

    private static String outsideBlocks(String text) {
        StringBuilder outside = new StringBuilder();
        boolean inside = false;
        for (String line : text.lines().toList()) {
            Matcher marker = BLOCK.matcher(line);
            if (marker.lookingAt()) {
                inside = marker.group(1).equals("BEGIN");
            } else if (!inside) {
                outside.append(line).append('\n');
            }
        }
        return outside.toString();
    }

    /** A comment, or what OpenSSL writes around the blocks that it exports. */
    private static boolean isKeyFileRemark(String line) {
        return line.isBlank()
                || Stream.of("#", "    ", "Bag Attributes", "Key Attributes", "subject=", "issuer=")
                        .anyMatch(line::startsWith);
    }

    static void find(String text, Spans secrets) {
        for (int at = text.indexOf("-----BEGIN "); at >= 0; at = text.indexOf("-----BEGIN ", at + 1)) {
            Matcher header = HEADER.matcher(text).region(at, text.length());
            if (header.lookingAt()) {
                findBody(text, header.end(), secrets);
            }
        }
    }

    private static void findBody(String text, int from, Spans secrets) {
        int lastEnd = from;
        List<int[]> shortRuns = new ArrayList<>();
        int at = from;
        while (at < text.length() && at - lastEnd < LONGEST_GAP && !text.startsWith("-----", at)) {
            int end = at;
            while (end < text.length() && isBase64(text.charAt(end))) {
                end++;
            }
            if (end == at) {
                at += text.charAt(at) == '\\' ? 2 : 1;
                continue;
            }
            if (standsAlone(text, at, end) && !text.regionMatches(true, at, "xxxxxxxx", 0, Math.min(8, end - at))) {
                if (end - at >= SHORTEST_FULL_LINE) {
                    secrets.add(at, end);
                    lastEnd = end;
                } else if (end - at >= 3) {
                    shortRuns.add(new int[] {at, end});
                }
            }
            at = end;
        }
        // A short last line is told from a word of code only by the marker that follows it.
        if (text.startsWith("-----END", at)) {
            for (int[] run : shortRuns) {
                if (fillsItsLine(text, run[0], run[1]) && (lastEnd > from || run[0] - from <= 40)) {
                    secrets.add(run[0], run[1]);
                }
            }
        }
    }

    private static boolean standsAlone(String text, int start, int end) {
        return "\"'` \t\n-nr".indexOf(text.charAt(start - 1)) >= 0
                && (end == text.length() || "\"'` \n\\-&".indexOf(text.charAt(end)) >= 0);
    }

    private static boolean fillsItsLine(String text, int start, int end) {
        return text.charAt(end) != ' '
                || text.charAt(end - 1) == '='
                || (text.startsWith(" -----", end) && !Vocabulary.isKnown(text.substring(start, end)));
    }

    private static boolean isBase64(char c) {
        return (c < 128 && Character.isLetterOrDigit(c)) || c == '+' || c == '/' || c == '=';
    }
}
