package dev.cairn.format.code.embedded;

import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Passage;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.format.code.outline.Splitter.Range;
import java.util.List;
import java.util.Objects;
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
 */
public record SourceText(
        String label,
        @Nullable Language language,
        String parsed,
        Lines shown,
        List<Range> regions,
        IntUnaryOperator fileLine) {

    public static boolean canRead(String path) {
        return Languages.ofPath(path) != null || Languages.CONTAINERS.containsKey(RelativePaths.extension(path));
    }

    /** Throws {@link ErrorCode#UNREADABLE_FILE} for a notebook that is no JSON. */
    public static SourceText of(String path, Lines text) {
        String extension = RelativePaths.extension(path);
        String container = Languages.CONTAINERS.get(extension);
        if (container != null) {
            return extension.equals("ipynb") ? Notebook.read(container, text) : ScriptBlocks.read(container, text);
        }
        Language language = Objects.requireNonNull(Languages.ofPath(path), path);
        return whole(language.name(), language, text.text(), text);
    }

    public static SourceText whole(String label, @Nullable Language language, String parsed, Lines text) {
        return new SourceText(label, language, parsed, text, List.of(new Range(1, text.count())), line -> line);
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
