package dev.cairn.query.unused;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.Comments;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import dev.cairn.query.unused.Suspects.Suspect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Reads each file once, and clears every suspect that it mentions. */
final class MentionScan {
    private static final long MAX_SKIPPED_BYTES = 64 << 20;
    private static final Set<String> NO_CODE = Texts.wordSet("md rst adoc map log csv tsv");

    private record Occurrence(String word, int offset) {}

    private record WordOnLine(String word, int line) {}

    private final Set<Suspect> left = Sets.newIdentityHashSet();
    private final Map<String, List<Suspect>> byWord = new HashMap<>();
    private final ComputedNames computed = new ComputedNames();
    private final List<String> unread = new ArrayList<>();
    private final boolean seeksComputedNames;

    MentionScan(List<Suspect> suspects) {
        left.addAll(suspects);
        for (Suspect suspect : suspects) {
            suspect.words()
                    .forEach(word -> byWord.computeIfAbsent(word, unused -> new ArrayList<>())
                            .add(suspect));
        }
        seeksComputedNames =
                suspects.stream().anyMatch(suspect -> suspect.symbol().isDynamic());
    }

    /** All of a folder, whatever its scope. */
    void read(FolderScope scope, List<StoredFile> files, Cancellation cancellation) {
        for (StoredFile file : files) {
            cancellation.check();
            if (!byWord.isEmpty() && mayHoldCode(file)) {
                read(file, scope.catalog());
            }
        }
        long bytes = 0;
        for (StoredFile file : scope.catalog().unreadFiles("", false)) {
            cancellation.check();
            if (!byWord.isEmpty() && mayHoldCode(file)) {
                bytes += file.bytes();
                if (!file.isSkippedText()
                        || bytes > MAX_SKIPPED_BYTES
                        || scope.tree().skippedText(file, this::readSkipped).isEmpty()) {
                    unread.add(file.path());
                }
            }
        }
    }

    boolean isUnmentioned(Suspect suspect) {
        Symbol symbol = suspect.symbol();
        return left.contains(suspect) && !(symbol.isDynamic() && computed.mayMake(symbol.name()));
    }

    /** The files that may hold code, and could not be read. */
    List<String> unread() {
        return unread;
    }

    private static boolean mayHoldCode(StoredFile file) {
        return file.kind() != ContentKind.MEDIA
                && !file.binary()
                && !NO_CODE.contains(RelativePaths.extension(file.path()));
    }

    /** Returns false, so that the text is not masked for nothing. */
    private boolean readSkipped(String text) {
        Terms.forEachWord(text, word -> clear(word, suspect -> true));
        return false;
    }

    private void read(StoredFile file, CatalogReader catalog) {
        String text = catalog.text(file.id());
        List<Occurrence> found = new ArrayList<>();
        int[] end = {0};
        Terms.forEachWord(text, word -> {
            int offset = text.indexOf(word, end[0]);
            end[0] = offset + word.length();
            if (byWord.containsKey(word)) {
                found.add(new Occurrence(word, offset));
            }
            if (isInPath(text, offset, end[0]) && byWord.containsKey(Suspects.asFile(word))) {
                found.add(new Occurrence(Suspects.asFile(word), offset));
            }
        });
        if (seeksComputedNames) {
            computed.read(file, text);
        }
        if (found.isEmpty()) {
            return;
        }
        Lines lines = new Lines(text);
        Comments comments = catalog.comments(file.id());
        Multiset<WordOnLine> counts = LinkedHashMultiset.create();
        found.stream()
                .filter(each -> !comments.contains(each.offset()))
                .forEach(each -> counts.add(new WordOnLine(each.word(), lines.lineAt(each.offset()))));
        Meanings meanings = new Meanings(file, catalog);
        for (Multiset.Entry<WordOnLine> entry : counts.entrySet()) {
            WordOnLine at = entry.getElement();
            if (byWord.containsKey(at.word())) {
                Meanings.OfWord meant = meanings.of(at.word(), at.line());
                clear(at.word(), suspect -> meant.mayBeUseOf(suspect, entry.getCount()));
            }
        }
    }

    private static boolean isInPath(String text, int start, int end) {
        return text.startsWith("/", start - 1)
                || text.startsWith("-", start - 1)
                || text.startsWith("-", end)
                || text.startsWith(".js", end)
                || text.startsWith(".ts", end);
    }

    private void clear(String word, Predicate<Suspect> isMentioned) {
        List<Suspect> suspects = byWord.get(word);
        if (suspects != null) {
            suspects.stream().filter(isMentioned).forEach(left::remove);
            suspects.removeIf(suspect -> !left.contains(suspect));
            if (suspects.isEmpty()) {
                byWord.remove(word);
            }
        }
    }
}
