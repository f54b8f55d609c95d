package dev.cairn.projection.vectors;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.SheetRows;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.model.embed.Embedder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Decides what text stands for a chunk in the vectors. A sentence model reads words far better than syntax, and its
 * cost grows with every token, so code is spelt out as plain words, each once. A model that reads code gets
 * {@link CodeText} instead.
 */
public final class EmbeddedText {
    /** Raised whenever the text changes for the same chunk, so that stored vectors are brought up to date. */
    public static final int VERSION = 4;

    private static final int DOC_CHARS = 300;
    private static final int SIGNATURE_WORDS = 60;
    private static final int FULL_WORDS = 220;
    private static final int PROSE_CHARS = 4_000;
    private static final int COMMIT_CHARS = 300;
    private static final Pattern WORD = Pattern.compile("\\p{Lu}{2,}s?(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{L}+|\\d{2,}");
    /** Keywords that many languages share, and that say nothing of what code is for. */
    private static final Set<String> SYNTAX = Set.of(
            ("public private protected static final const let var val def fn func fun function return if else elif for while "
                            + "new this self void null nil none true false int boolean bool string str end override pub mut import export from package use the of to in is and or not")
                    .split(" "));

    private EmbeddedText() {}

    /**
     * One text for each chunk, empty where it is not worth a vector. A type is described with its members' names, and
     * a file's opening lines with those of its top-level symbols. A text may be longer than a model reads.
     */
    public static List<String> ofAll(StoredFile file, List<Chunk> chunks, Lines text, Embedder model) {
        Map<Integer, String> members = Chunk.memberNames(chunks);
        return chunks.stream()
                .map(chunk -> {
                    boolean opensFile = chunk.ordinal() == 0 && chunk.passage().contract() == null;
                    String names = members.getOrDefault(opensFile ? -1 : chunk.ordinal(), "");
                    String words = inWords(file, chunk.passage(), text, names);
                    return model.readsCode()
                                    && !words.isEmpty()
                                    && file.kind() != ContentKind.MEDIA
                                    && file.kind() != ContentKind.HISTORY
                            ? CodeText.of(file, chunk.passage(), text, names)
                            : words;
                })
                .toList();
    }

    private static String inWords(StoredFile file, Passage passage, Lines text, String members) {
        if (passage.layout().wordsOnly()) {
            return "";
        }
        if (file.kind() == ContentKind.MEDIA) {
            // The file's name would outweigh a short cue.
            return text.line(passage.startLine());
        }
        if (file.kind() == ContentKind.HISTORY) {
            return Texts.oneLine(Texts.head(text.text(), COMMIT_CHARS)).strip();
        }
        if (file.kind() != ContentKind.CODE) {
            String body = Texts.oneLine(Texts.head(passage.visibleText(text), 2 * PROSE_CHARS))
                    .strip();
            String title = passage.heading() != null
                    ? passage.heading()
                    : words(RelativePaths.name(file.path()) + " " + passage.symbol());
            if (passage.heading() != null && SheetRows.number(text.line(passage.endLine())) > 0) {
                // A sheet's name is often "Sheet1".
                title = words(RelativePaths.stem(file.path())) + " " + title;
            }
            return body.isEmpty() ? "" : title + ": " + Texts.head(body, PROSE_CHARS);
        }
        Contract contract = passage.contract();
        Set<String> place = new LinkedHashSet<>();
        String folder = RelativePaths.name(RelativePaths.parent(file.path()));
        addWords(folder + " " + RelativePaths.stem(file.path()) + " " + passage.qualifier(), place, FULL_WORDS);
        String doc = contract == null ? "" : Texts.oneLine(Texts.head(contract.doc(), DOC_CHARS));
        String head = String.join(" ", place) + ": " + words(passage.name()) + ". " + doc;
        Set<String> seen = new LinkedHashSet<>();
        addWords(head, seen, FULL_WORDS);
        int inHead = seen.size();
        int limit = file.mode() == Mode.FULL ? FULL_WORDS : SIGNATURE_WORDS;
        addWords(contract == null ? "" : contract.signature(), seen, limit);
        addWords(members, seen, limit);
        int firstLine = contract == null ? passage.startLine() : Math.max(passage.startLine(), passage.nameLine());
        addWords(text.slice(firstLine, passage.endLine()), seen, limit);
        String rest = seen.stream().skip(inHead).collect(Collectors.joining(" "));
        return contract == null && rest.isEmpty() ? "" : (head + " " + rest).strip();
    }

    private static String words(String name) {
        return WORD.matcher(name)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }

    private static void addWords(String code, Set<String> words, int limit) {
        for (Matcher found = WORD.matcher(code); words.size() < limit && found.find(); ) {
            String word = found.group().toLowerCase(Locale.ROOT);
            if (word.length() > 1 && !SYNTAX.contains(word)) {
                words.add(word);
            }
        }
    }
}
