package dev.cairn.format.config;

import dev.cairn.api.ContentKind;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.CommentSyntax;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.format.document.BulkData;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.PassageCollector;
import dev.cairn.format.document.Windows;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A config format, split by top-level key or section. What follows a syntax error stays with the last key before it. */
abstract class KeyedFormat implements Format {
    /** Where a top-level key or section starts. */
    record Key(int line, String name) {}

    /** Told of a section's header, whose key is "", and of each key; a key before any header has the section "". */
    @FunctionalInterface
    interface SectionKeys {
        void accept(String section, String key, int line);
    }

    /** A file with more keys is data, and neighbours share a passage. */
    private static final int MOST_KEYS = 300;

    private static final int LONGEST_NAME = 120;
    private static final Pattern COMMENT = Pattern.compile("\\s*+(?:#|//|;|!|<!--).*");
    private static final Pattern LOCK_FILE = Pattern.compile("(?i)(?:[-.]lock|shrinkwrap)\\.\\w++$");

    private final String language;
    private final Windows windows;
    private final Set<String> extensions;

    KeyedFormat(String language, Windows windows, String... extensions) {
        this.language = language;
        this.windows = windows;
        this.extensions = Set.of(extensions);
    }

    @Override
    public boolean reads(String path) {
        return extensions.contains(RelativePaths.extension(path));
    }

    /** Reports keys in the order of their lines. A diagnostic never quotes the text. */
    abstract void findKeys(Lines text, Consumer<Key> keys, Consumer<String> diagnostics);

    @Override
    public final Extraction extract(String path, Lines text) {
        List<Key> keys = new ArrayList<>();
        List<String> diagnostics = new ArrayList<>();
        findKeys(
                text,
                key -> {
                    if (key.line() <= text.count()
                            && (keys.isEmpty()
                                    || key.line() > keys.get(keys.size() - 1).line())) {
                        keys.add(key);
                    }
                },
                diagnostics::add);
        List<Passage> passages = keys.isEmpty() || keys.size() > MOST_KEYS
                ? PassageCollector.ofWindows(windows, text, "text")
                : byKey(text, keys);
        LinkFacts facts =
                LOCK_FILE.matcher(path).find() ? LinkFacts.ofText(text.text()) : new FactCollector().finishConfig(text);
        return new Extraction(
                language,
                ContentKind.CONFIG,
                BulkData.mark(path, text, passages),
                facts,
                diagnostics,
                CommentSyntax.find(path, text.text()));
    }

    private List<Passage> byKey(Lines text, List<Key> keys) {
        PassageCollector passages = new PassageCollector(windows, text);
        int first = withComments(text, keys.get(0).line(), 0);
        if (text.slice(1, first - 1).chars().anyMatch(Character::isLetterOrDigit)) {
            passages.add("", "text", null, 1, first - 1, -1);
        } else {
            first = 1;
        }
        for (int index = 0; index < keys.size(); index++) {
            Key key = keys.get(index);
            int next = index + 1 < keys.size()
                    ? withComments(text, keys.get(index + 1).line(), key.line())
                    : text.count() + 1;
            passages.add(
                    Texts.abbreviate(MarkedText.clean(key.name()), LONGEST_NAME), "key", null, first, next - 1, -1);
            first = next;
        }
        return passages.list();
    }

    private static int withComments(Lines text, int keyLine, int previousKeyLine) {
        int first = keyLine;
        while (first - 1 > previousKeyLine
                && COMMENT.matcher(text.line(first - 1)).matches()) {
            first--;
        }
        return first;
    }
}
