package dev.cairn.format.secrets;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a command into its arguments, whether a shell reads it or it is a list of strings. */
final class ShellWords {
    private static final int MOST_WORDS = 40;
    /** A continued line, the next item of a YAML list, or the next option of a folded one. */
    private static final Pattern GAP = Pattern.compile("(?:[ \\t]++|[\\\\^`]\\n|\\n[ \\t]*+(?:- ++|(?=-))){1,6}+");

    private static final Pattern LIST_GAP = Pattern.compile("[\\s,\\[]++|\\)\\s*+\\.args?\\(&?\\[?");
    private static final Pattern NEXT_PIECE = Pattern.compile("[\"']\\s*+\\+?\\s*+[\"']");

    private ShellWords() {}

    /** The arguments of the program whose name ends at the offset, in a string with that quote or in none. */
    static List<Literal> after(TextScan scan, int programEnd, char enclosing) {
        boolean list = enclosing != 0 && scan.at(programEnd) == enclosing;
        List<Literal> words = new ArrayList<>();
        int at = list ? programEnd + 1 : programEnd;
        while (words.size() < MOST_WORDS && at - programEnd < 4 * TextScan.REACH) {
            Matcher gap = scan.match(list ? LIST_GAP : GAP, at);
            if (gap == null) {
                break;
            }
            at = gap.end();
            Matcher piece = !list && scan.at(at) == enclosing && scan.style() == FileStyle.CODE
                    ? scan.match(NEXT_PIECE, at)
                    : null;
            at = piece == null ? at : piece.end();
            Literal word = list ? item(scan, at) : word(scan, at, enclosing);
            if (word.after() == at || (scan.isAny(at, "|&;#<>") && scan.isAny(at + 1, " |&\n>"))) {
                break;
            }
            words.add(word);
            at = word.after();
        }
        return words;
    }

    private static Literal item(TextScan scan, int start) {
        Literal literal = Literal.at(scan, start);
        int end = scan.until(start, ",])\n");
        return literal != null ? literal : new Literal(start, start, end);
    }

    /** The word that starts at the offset, without its quotes if they surround all of it. */
    static Literal word(TextScan scan, int start, char enclosing) {
        int at = start;
        while (at - start < TextScan.REACH && scan.at(at) > ' ' && scan.at(at) != enclosing) {
            Literal quoted = scan.isAny(at, "\"'") || scan.has(at, "\\\"") ? Literal.at(scan, at) : null;
            if (quoted != null
                    && at == start
                    && !Vocabulary.isAlphanumeric(scan.at(quoted.after()))
                    && scan.at(quoted.after()) != ':') {
                return quoted;
            }
            if (scan.has(at, "\\\n") || (scan.at(at) == ';' && scan.isAny(at + 1, " \n"))) {
                break;
            }
            at = quoted != null ? quoted.after() : at + (scan.at(at) == '\\' ? 2 : 1);
        }
        int end = Math.min(at, scan.text().length());
        return new Literal(Math.min(start, end), end, end);
    }

    /** The end of a word from an offset on, without the quotes that surround just that. */
    static Literal rest(TextScan scan, Literal word, int from) {
        Literal quoted = scan.isAny(from, "\"'\\") ? Literal.at(scan, from) : null;
        return quoted != null && quoted.after() == word.end() ? quoted : new Literal(from, word.end(), word.after());
    }
}
