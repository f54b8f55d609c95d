package dev.cairn.query.search;

import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.StopWordCounts;
import dev.cairn.core.Texts;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.report.Filler;
import dev.cairn.query.report.Report;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A query's text, taken apart. No character of it is syntax. Of a report, all but {@link #report} is of its title. */
final class SearchQuery {
    private static final int MOST_CHARS_OF_QUESTION = 500;
    private static final int MOST_WORDS_OF_QUESTION = 44;
    /** Line breaks show that a text was pasted. */
    private static final int MOST_WORDS_WITH_BREAKS = 20;

    /** The words that open a question, a request or a description of code. */
    private static final Set<String> OPENING = Texts.wordSet(
            "what who why when is are does do can could find show list tell explain describe give locate point code function method class logic");
    /** These make a question wherever they stand. */
    private static final Set<String> ASKING = Texts.wordSet("how where which whether");
    /** The first person, and the past. */
    private static final Set<String> TELLING = Texts.wordSet("me my mine we our ours was were wasn weren had did didn");

    private static final Pattern SENTENCE_END = Pattern.compile("[.?!:]\\s|\\n");
    private static final Pattern DECLARATION =
            Pattern.compile("^(?:class|interface|struct|enum|trait|def|fn|func|fun|function) +(?=\\S+$)");

    /** Null for a name or a question. */
    final @Nullable ReportQuery report;

    /** Whether it is nothing but one name, qualified or not. */
    final boolean isName;

    /** Its words' parts in order, in lower case, stop words included. */
    final List<String> parts;

    /** The parts that are searched for: all of a name's, and a sentence's without its stop words. */
    final List<String> keywords;

    /** The names in it that are written as code, each as its parts, outermost first. */
    final List<List<String>> identifiers;

    /** Null if its stop words do not tell. */
    final @Nullable NaturalLanguage language;

    final FolderLanguages folderLanguages;
    final boolean mentionsTests;
    private final String text;
    private final String lowerText;
    private final boolean hasDot;
    private final Set<String> foreignFiller;
    private final Set<String> accented = new HashSet<>();

    private SearchQuery(
            String written,
            @Nullable ReportQuery report,
            @Nullable NaturalLanguage language,
            FolderLanguages folderLanguages) {
        this.report = report;
        this.folderLanguages = folderLanguages;
        text = written.strip();
        lowerText = plain(text).replaceAll("^[\"'`]|[\"'`]$", "");
        hasDot = lowerText.contains(".");
        String bare =
                DECLARATION.matcher(text).replaceFirst("").replace("`", "").replace("()", "");
        isName = report == null && Names.NAME.matcher(bare).matches() && !Terms.isUnspaced(bare.codePointAt(0));
        this.language = isName ? null : language;
        identifiers = Names.NAME
                .matcher(bare)
                .results()
                .map(MatchResult::group)
                .filter(name -> isName || Names.looksLikeCode(name))
                .distinct()
                .map(Names::segments)
                .toList();
        parts = Terms.parts(isName ? bare : text);
        List<String> content = parts.stream().filter(part -> !isStopWord(part)).toList();
        keywords = isName || content.isEmpty() ? parts : content;
        Terms.forEachWord(text, word -> {
            if (word.chars().anyMatch(letter -> letter >= 128)) {
                accented.addAll(Terms.parts(word));
            }
        });
        foreignFiller = language != null && isForeign() ? EverydayWords.in(text, language) : Set.of();
        mentionsTests =
                parts.stream().anyMatch(part -> part.startsWith("test") || part.equals("spec") || part.equals("specs"));
    }

    /** @param isSent whether parts of it go to a server, in which case a report is masked before it is cut up */
    static SearchQuery of(String written, boolean isSent, FolderLanguages folder) {
        String text = written.strip();
        NaturalLanguage language = folder.ofQuery(new StopWordCounts(text)).orElse(null);
        boolean isLong = isLong(text);
        if (!isLong && text.indexOf('.') < 0) {
            return new SearchQuery(text, null, language, folder);
        }
        Report report = Report.of(isSent ? mask(text) : text);
        return isLong || !report.frames().isEmpty()
                ? new SearchQuery(report.title(), new ReportQuery(report), language, folder)
                : new SearchQuery(text, null, language, folder);
    }

    /** Those of English are among them, since a text in any language quotes English. */
    boolean isStopWord(String part) {
        return Filler.isStopWord(part)
                || (isForeign() && (Objects.requireNonNull(language).isStopWord(part) || part.matches("[a-z]")));
    }

    /** Outside English, the parts of a name such as LibreOffice count as one word together. */
    float shareOfWord(String part) {
        return identifiers.stream()
                .flatMap(List::stream)
                .map(Terms::parts)
                .filter(name -> isForeign() && name.contains(part))
                .map(name -> 1f / name.size())
                .findFirst()
                .orElse(1f);
    }

    /** Whether a keyword says little of the subject. */
    boolean isFiller(String part) {
        return Filler.isOfReports(part) || foreignFiller.contains(part);
    }

    /** Whether it shows another language than English. */
    boolean isForeign() {
        return language != null && language != NaturalLanguage.ENGLISH;
    }

    /** Words that show no language are taken to be in the folder's. */
    boolean isLikelyForeign() {
        return language == null ? !isName && folderLanguages.commonest() != NaturalLanguage.ENGLISH : isForeign();
    }

    /** Whether one of its parts is written with a letter that English lacks. */
    boolean isAccented(String part) {
        return accented.contains(part);
    }

    /** "" if there is nothing to embed. */
    String forEmbedding(boolean readsCode) {
        String masked = mask(text);
        return readsCode ? masked : Names.speltOut(masked);
    }

    /** Of all of it. */
    Set<String> terms() {
        return report == null
                ? Set.copyOf(Terms.of(text))
                : report.words.stream().map(ReportQuery.Word::term).collect(Collectors.toSet());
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

    /** The terms of the words that have a capital where grammar asks for none. German gives every noun one. */
    Set<String> namedTerms() {
        Set<String> terms = new HashSet<>();
        for (String sentence : SENTENCE_END.split(text)) {
            List<String> words = new ArrayList<>();
            Terms.forEachWord(sentence, words::add);
            // A sentence may be all in capitals, or have one in each word.
            boolean capitalsTell = words.stream().anyMatch(word -> Character.isLowerCase(word.charAt(0)));
            for (int i = 0; capitalsTell && i < words.size(); i++) {
                int excused = i == 0 || language == null || language == NaturalLanguage.GERMAN ? 1 : 0;
                if (words.get(i).chars().skip(excused).anyMatch(Character::isUpperCase)) {
                    terms.addAll(Terms.stemmedParts(words.get(i)));
                }
            }
        }
        return terms;
    }

    /** From 0 for up to four keywords to 1 for eight or more. */
    double length() {
        return isName ? 0 : Math.max(0, Math.min(1, (keywords.size() - 4) / 4.0));
    }

    /** Whether it tells what happened to somebody, and does not ask where something is. */
    boolean isComplaint() {
        return parts.size() > 1
                && !isForeign()
                && !OPENING.contains(parts.get(0))
                && parts.stream().noneMatch(ASKING::contains)
                && parts.stream().anyMatch(TELLING::contains)
                && !isName;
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

    /** Whether it tells much that a passage holds it as written. Two words are too common to count. */
    boolean isQuotable() {
        return parts.size() > 2 && !isName;
    }

    /** Whether a passage holds all of it as written, letter case and spacing aside. */
    boolean occursIn(String passage) {
        return plain(passage).contains(lowerText);
    }

    /** Whether it may spell out the name of a file that has an extension. */
    boolean hasDot() {
        return hasDot;
    }

    /** As prose, whatever its first line looks like. */
    private static String mask(String text) {
        return Secrets.mask("query.md", String.join("\n", text.lines().toList()));
    }

    private static boolean isLong(String text) {
        if (text.length() > MOST_CHARS_OF_QUESTION) {
            return true;
        }
        List<String> words = new ArrayList<>();
        Terms.forEachWord(text, words::add);
        return words.size() > (text.contains("\n") ? MOST_WORDS_WITH_BREAKS : MOST_WORDS_OF_QUESTION);
    }

    private boolean isInName(int index) {
        char character = lowerText.charAt(index);
        return Character.isLetterOrDigit(character) || character == '_' || character == '-';
    }

    private static String plain(String text) {
        return Texts.oneLine(text.toLowerCase(Locale.ROOT));
    }
}
