package dev.cairn.query.search;

import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.snowball.SnowballFilter;

/** A query's text, taken apart. No character of it is syntax. */
public final class SearchQuery {
    private static final int MAX_PARTS = 64;
    private static final Pattern NAME =
            Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*+(?:(?:\\.|::|#|->|\\\\)[\\p{L}_$][\\p{L}\\p{N}_$]*+){0,8}");
    private static final Pattern SEPARATOR = Pattern.compile("\\.|::|#|->|\\\\");
    private static final Pattern LOOKS_LIKE_CODE = Pattern.compile("[_.:#]|\\p{Ll}\\p{Lu}|\\p{Lu}\\p{Lu}\\p{Ll}{2}");
    private static final Pattern DECLARATION =
            Pattern.compile("^(?:class|interface|struct|enum|trait|def|fn|func|fun|function) +(?=\\S+$)");

    private static final CharArraySet STOP_WORDS = loadStopWords();

    /** Whether it is nothing but one name, qualified or not. */
    final boolean isName;

    /** Its words' parts in order, in lower case, stop words included. */
    final List<String> parts;

    /** The parts that are searched for: all of a name's, and a sentence's without its stop words. */
    final List<String> keywords;

    /** The names in it that are written as code, each as its parts, outermost first. */
    final List<List<String>> identifiers;

    final boolean mentionsTests;
    private final String text;
    private final String lowerText;
    private final boolean hasDot;

    public SearchQuery(String written) {
        text = written.strip();
        lowerText = plain(text).replaceAll("^[\"'`]|[\"'`]$", "");
        hasDot = lowerText.contains(".");
        String bare =
                DECLARATION.matcher(text).replaceFirst("").replace("`", "").replace("()", "");
        isName = NAME.matcher(bare).matches() && !Terms.isUnspaced(bare.codePointAt(0));
        identifiers = NAME.matcher(bare)
                .results()
                .map(MatchResult::group)
                .filter(name -> isName || LOOKS_LIKE_CODE.matcher(name).find())
                .distinct()
                .limit(8)
                .map(name -> List.of(SEPARATOR.split(name)))
                .toList();
        parts = Terms.parts(isName ? bare : text).stream().limit(MAX_PARTS).toList();
        List<String> content = parts.stream().filter(part -> !isStopWord(part)).toList();
        keywords = isName || content.isEmpty() ? parts : content;
        mentionsTests =
                parts.stream().anyMatch(part -> part.startsWith("test") || part.equals("spec") || part.equals("specs"));
    }

    /** With its identifiers spelt out as words, as they are in the embedded passages. */
    public String forEmbedding() {
        String spelt = NAME.matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(
                        LOOKS_LIKE_CODE.matcher(name.group()).find()
                                ? String.join(" ", Terms.parts(name.group()))
                                : name.group()));
        return spelt.isBlank() ? text : spelt;
    }

    /** The parts of its identifiers, and its capitalised words. */
    List<String> properNames() {
        List<String> names = new ArrayList<>();
        identifiers.forEach(names::addAll);
        Terms.forEachWord(text, word -> {
            if (Character.isUpperCase(word.charAt(0))) {
                names.add(word);
            }
        });
        return names;
    }

    /** From 0 for up to four keywords to 1 for eight or more. */
    double length() {
        return isName ? 0 : Math.max(0, Math.min(1, (keywords.size() - 4) / 4.0));
    }

    Signal definitionSignal() {
        return isName ? Signal.DEFINES_QUERY : Signal.DEFINES_MENTIONED;
    }

    /** Whether it holds a file's whole name, given in lower case. One without an extension must be all of the query. */
    boolean spellsOut(String fileName) {
        if (!hasDot) {
            return fileName.equals(lowerText);
        }
        int at = lowerText.indexOf(fileName);
        int end = at + fileName.length();
        return at >= 0
                && fileName.contains(".")
                && (at == 0 || !isInName(at - 1))
                && (end == lowerText.length() || !isInName(end));
    }

    /** Whether a passage holds all of it as written, letter case and spacing aside. Two words are too common to count. */
    boolean occursIn(String passage) {
        return parts.size() > 2 && !isName && plain(passage).contains(lowerText);
    }

    static boolean isStopWord(String part) {
        return STOP_WORDS.contains(part);
    }

    private static CharArraySet loadStopWords() {
        try {
            return WordlistLoader.getSnowballWordSet(
                    new StringReader(Texts.resource(SnowballFilter.class, "english_stop.txt")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isInName(int index) {
        char character = lowerText.charAt(index);
        return Character.isLetterOrDigit(character) || character == '_' || character == '-';
    }

    private static String plain(String text) {
        return Texts.oneLine(text.toLowerCase(Locale.ROOT));
    }
}
