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
    static List<Literal> after(Source source, int programEnd, char enclosing) {
        boolean list = enclosing != 0 && source.at(programEnd) == enclosing;
        List<Literal> words = new ArrayList<>();
        int at = list ? programEnd + 1 : programEnd;
        while (words.size() < MOST_WORDS && at - programEnd < 4 * Source.REACH) {
            Matcher gap = source.match(list ? LIST_GAP : GAP, at);
            if (gap == null) {
                break;
            }
            at = gap.end();
            Matcher piece = !list && source.at(at) == enclosing && source.syntax() == Syntax.CODE
                    ? source.match(NEXT_PIECE, at)
                    : null;
            at = piece == null ? at : piece.end();
            Literal word = list ? item(source, at) : word(source, at, enclosing);
            if (word.after() == at || (source.isAny(at, "|&;#<>") && source.isAny(at + 1, " |&\n>"))) {
                break;
            }
            words.add(word);
            at = word.after();
        }
        return words;
    }

    private static Literal item(Source source, int start) {
        Literal literal = Literal.at(source, start);
        int end = source.until(start, ",])\n");
        return literal != null ? literal : new Literal(start, start, end);
    }

    /** The word that starts at the offset, without its quotes if they surround all of it. */
    static Literal word(Source source, int start, char enclosing) {
        int at = start;
        while (at - start < Source.REACH && source.at(at) > ' ' && source.at(at) != enclosing) {
            Literal quoted = source.isAny(at, "\"'") || source.has(at, "\\\"") ? Literal.at(source, at) : null;
            if (quoted != null
                    && at == start
                    && !Vocabulary.isAlphanumeric(source.at(quoted.after()))
                    && source.at(quoted.after()) != ':') {
                return quoted;
            }
            if (source.has(at, "\\\n") || (source.at(at) == ';' && source.isAny(at + 1, " \n"))) {
                break;
            }
            at = quoted != null ? quoted.after() : at + (source.at(at) == '\\' ? 2 : 1);
        }
        int end = Math.min(at, source.text().length());
        return new Literal(Math.min(start, end), end, end);
    }

    /** The end of a word from an offset on, without the quotes that surround just that. */
    static Literal rest(Source source, Literal word, int from) {
        Literal quoted = source.isAny(from, "\"'\\") ? Literal.at(source, from) : null;
        return quoted != null && quoted.after() == word.end() ? quoted : new Literal(from, word.end(), word.after());
    }
}
