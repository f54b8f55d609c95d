package dev.cairn.query.search;

import dev.cairn.api.SearchResult;
import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.StopWordCounts;
import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells when a question is in another language than the folders, so that only a multilingual model could match the two. */
public final class LanguageGap {
    /** The keywords of programming languages are stop words of English. */
    private static final Pattern CODE = Pattern.compile("[{}=]|\\w\\([^)]|;\\s*$");

    private static final int LEAST_PARTS = 3;

    private LanguageGap() {}

    public static boolean separates(String text, List<SearchScope> folders, SearchResult result) {
        FolderLanguages languages =
                FolderLanguages.of(folders.stream().map(SearchScope::words).toList());
        SearchQuery query = SearchQuery.of(text, false, languages);
        if (query.isName
                || query.parts.size() < LEAST_PARTS
                || !languages.isMain(languages.commonest())
                || CODE.matcher(text).find()) {
            return false;
        }
        NaturalLanguage language = query.language;
        if (language == null) {
            return otherScript(text)
                    .filter(script -> result.results().stream().noneMatch(hit -> letters(hit.snippet(), script) > 0))
                    .isPresent();
        }
        StopWordCounts asked = new StopWordCounts(text);
        boolean isSentence = asked.shows(language) || (query.isForeign() && (asked.isAccented() || text.contains("?")));
        return isSentence && !languages.isMain(language) && !isAnsweredIn(language, result);
    }

    /** A folder may have a few files in the question's language. */
    private static boolean isAnsweredIn(NaturalLanguage language, SearchResult result) {
        if (!result.onSubject() || result.results().isEmpty()) {
            return false;
        }
        StopWordCounts best = new StopWordCounts(result.results().get(0).snippet());
        return best.hints(language)
                || (language == NaturalLanguage.ENGLISH && best.language().isEmpty());
    }

    /** That of the first letter that is not Latin, if a fair part of the text is in it. */
    private static Optional<UnicodeScript> otherScript(String text) {
        return text.codePoints()
                .filter(Character::isLetter)
                .mapToObj(UnicodeScript::of)
                .filter(script -> script != UnicodeScript.LATIN)
                .findFirst()
                .filter(script -> 2 * letters(text, script) > letters(text, UnicodeScript.LATIN));
    }

    private static long letters(String text, UnicodeScript script) {
        return text.codePoints()
                .filter(point -> UnicodeScript.of(point) == script)
                .count();
    }
}
