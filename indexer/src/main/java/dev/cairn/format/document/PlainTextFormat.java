package dev.cairn.format.document;

import dev.cairn.api.ContentKind;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.CommentSyntax;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Any text that no other format reads, in windows of lines. Its name says whether it is prose, config or code. */
public record PlainTextFormat(Windows windows) implements Format {
    private static final Set<String> PROSE = Texts.wordSet("""
            txt text log tex texi org pod rdoc textile wiki man srt vtt ass
            """);
    private static final Set<String> CONFIG = Texts.wordSet("""
            conf config cfg cnf ini lock mod sum work tfvars service desktop dockerfile jsonl ndjson
            """);
    private static final Pattern CONFIG_NAME = Pattern.compile(
            "\\.[^.]*+|(?:docker|container)file(?:\\..*)?|procfile|pipfile|gemfile|codeowners|(?:requirements|constraints).*\\.txt");
    private static final Pattern BUILD_SCRIPT = Pattern.compile("[a-z]*file|cmakelists\\.txt|build|workspace");

    @Override
    public boolean reads(String path) {
        return true;
    }

    @Override
    public Extraction extract(String path, Lines text) {
        ContentKind kind = kindOf(path, text);
        List<Passage> passages = PassageCollector.ofWindows(windows, text, kind == ContentKind.CODE ? "code" : "text");
        FactCollector facts = new FactCollector();
        if (kind == ContentKind.DOCS) {
            facts.allProse(text);
        }
        return new Extraction(
                "text",
                kind,
                BulkData.mark(path, text, passages),
                kind == ContentKind.CONFIG ? facts.finishConfig(text) : facts.finish(passages),
                List.of(),
                CommentSyntax.find(path, text.text()));
    }

    private static ContentKind kindOf(String path, Lines text) {
        String name = RelativePaths.name(path).toLowerCase(Locale.ROOT);
        String extension = RelativePaths.extension(path);
        if (CONFIG.contains(extension) || CONFIG_NAME.matcher(name).matches()) {
            return ContentKind.CONFIG;
        }
        if (BUILD_SCRIPT.matcher(name).matches() || text.text().startsWith("#!")) {
            return ContentKind.CODE;
        }
        return extension.isEmpty() || PROSE.contains(extension) ? ContentKind.DOCS : ContentKind.CODE;
    }
}
