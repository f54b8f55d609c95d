package dev.cairn.format.code.embedded;

import dev.cairn.api.CairnException;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Passage;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.macro.Macros;
import dev.cairn.format.code.outline.Splitter.Range;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.format.code.syntax.SyntaxTree;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A file's code, as its parser is to see it.
 *
 * @param label the language that replies show
 * @param language null if no grammar reads it
 * @param parsed the text to parse
 * @param shown has the same offsets, and is blank only where no passage is needed
 * @param regions the lines of {@code shown} to cover
 * @param fileLine gives the file's line for one of {@code shown}
 * @param lineAt gives the file's line for an offset in {@code parsed}
 * @param markup the statements or members in {@code parsed} that stand for a template's markup
 */
public record SourceText(
        String label,
        @Nullable Language language,
        String parsed,
        Lines shown,
        List<Range> regions,
        IntUnaryOperator fileLine,
        IntUnaryOperator lineAt,
        List<Span> markup) {

    public static boolean canRead(String path) {
        return Languages.ofPath(path) != null || Languages.CONTAINERS.containsKey(RelativePaths.extension(path));
    }

    /** Throws {@link ErrorCode#UNREADABLE_FILE} for a notebook that is no JSON. */
    public static SourceText of(String path, Lines text) {
        String extension = RelativePaths.extension(path);
        String container = Languages.CONTAINERS.get(extension);
        if (container != null) {
            return switch (container) {
                case "jupyter" -> Notebook.read(container, text);
                case "razor" -> RazorFile.read(container, path, text);
                default -> ComponentFile.read(container, path, text);
            };
        }
        Language language = Objects.requireNonNull(Languages.ofPath(path), path);
        return whole(language.name(), language, text.text(), text);
    }

    public static SourceText whole(String label, @Nullable Language language, String parsed, Lines text) {
        return new SourceText(
                label,
                language,
                parsed,
                text,
                List.of(new Range(1, text.count())),
                line -> line,
                text::lineAt,
                List.of());
    }

    /** Parses the code; and again without the markup, if that is so broken that it may have cost a symbol. */
    public SyntaxTree parse(String code, Function<String, SyntaxTree> parser) {
        if (markup.isEmpty()) {
            return parser.apply(code);
        }
        try {
            SyntaxTree tree = parser.apply(code);
            return containsMarkup(tree) ? tree : parser.apply(withoutMarkup(code));
        } catch (CairnException e) {
            // The markup nests too deep, or takes too long.
            return parser.apply(withoutMarkup(code));
        }
    }

    /** Whether each block of markup was read as one, so that any error in it stayed there. */
    private boolean containsMarkup(SyntaxTree tree) {
        Set<Span> missing = new HashSet<>(markup);
        int errorEnd = 0;
        for (Node node : tree.nodes()) {
            errorEnd = node.isError() ? Math.max(errorEnd, node.end()) : errorEnd;
            if (node.start() >= errorEnd) {
                missing.remove(new Span(node.start(), node.end()));
            }
        }
        return missing.isEmpty();
    }

    private String withoutMarkup(String code) {
        char[] rest = code.toCharArray();
        markup.forEach(block -> Macros.blank(rest, block.start(), block.end()));
        return new String(rest);
    }

    public Passage inFile(Passage passage) {
        return new Passage(
                passage.symbol(),
                passage.kind(),
                fileLine.applyAsInt(passage.startLine()),
                fileLine.applyAsInt(passage.endLine()),
                fileLine.applyAsInt(passage.extentEndLine()),
                fileLine.applyAsInt(passage.nameLine()),
                passage.parent(),
                passage.continuation(),
                passage.overload(),
                passage.contract(),
                passage.heading(),
                passage.page());
    }
}
