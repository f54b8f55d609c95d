package dev.cairn.format.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Counts the word pieces that the default embedding model sees in a text, from that model's vocabulary. Its own
 * tokenizer is a native library, which finding passages should not have to wait for.
 */
final class WordPieces {
    private static final String TOKENIZER = "/all-minilm-l6-v2-q-tokenizer.json";

    private static final Set<String> VOCABULARY = readVocabulary();
    private static final int LONGEST_PIECE = 18;
    private static final int LONGEST_WORD = 100;
    private static final Pattern ACCENTS = Pattern.compile("\\p{Mn}++");
    private static final Pattern STANDS_ALONE = Pattern.compile("[\\p{P}\\u3400-\\u9FFF\\uF900-\\uFAFF]");

    private WordPieces() {}

    /** 0 only for blank text. */
    static int count(String text) {
        String plain = text.toLowerCase(Locale.ROOT);
        if (!plain.chars().allMatch(c -> c < 128)) {
            plain = ACCENTS.matcher(Normalizer.normalize(plain, Normalizer.Form.NFD))
                    .replaceAll("");
            plain = STANDS_ALONE.matcher(plain).replaceAll(".");
        }
        int pieces = 0;
        int start = 0;
        for (int at = 0; at <= plain.length(); at++) {
            char c = at < plain.length() ? plain.charAt(at) : ' ';
            boolean space = c < ' ' || Character.isSpaceChar(c);
            if (space || (c < 128 && !Character.isLetterOrDigit(c))) {
                pieces += piecesOf(plain.substring(start, at)) + (space ? 0 : 1);
                start = at + 1;
            }
        }
        return text.isBlank() ? 0 : Math.max(1, pieces);
    }

    /** Takes the longest known piece each time. An unknown letter counts as one, as it would for a multilingual model. */
    private static int piecesOf(String word) {
        if (word.length() > LONGEST_WORD) {
            return word.length() / 2;
        }
        int pieces = 0;
        for (int start = 0; start < word.length(); pieces++) {
            int end = Math.min(word.length(), start + LONGEST_PIECE);
            while (end > start + 1
                    && !VOCABULARY.contains(start == 0 ? word.substring(0, end) : "##" + word.substring(start, end))) {
                end--;
            }
            start = end;
        }
        return pieces;
    }

    private static Set<String> readVocabulary() {
        JsonNode tokenizer = Json.read(Texts.resource(WordPieces.class, TOKENIZER), JsonNode.class);
        return Sets.newHashSet(tokenizer.at("/model/vocab").fieldNames());
    }
}
