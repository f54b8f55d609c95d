package dev.cairn.format.code;

import dev.cairn.api.CairnException;
import dev.cairn.api.ContentKind;
import dev.cairn.core.Lines;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.config.Limits;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.format.code.embedded.SourceText;
import dev.cairn.format.code.facts.FactsCollector;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.macro.Macros;
import dev.cairn.format.code.outline.CompiledLanguage;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.outline.Splitter;
import dev.cairn.format.code.outline.Splitter.Range;
import dev.cairn.format.code.outline.SymbolPassages;
import dev.cairn.format.code.outline.SyntaxErrors;
import dev.cairn.format.code.syntax.SyntaxTree;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** Reads source code by symbol: every language of {@link Languages}, Vue and Svelte components, and notebooks. */
public record CodeFormat(DataDirectory data, Limits limits) implements Format {
    private static final LinkFacts NO_FACTS = new LinkFacts(new byte[0], Set.of(), 0);

    @Override
    public boolean reads(String path) {
        return SourceText.canRead(path);
    }

    @Override
    public Extraction extract(String path, Lines text) {
        SourceText source;
        try {
            source = SourceText.of(path, text);
        } catch (CairnException e) {
            return plainLines(SourceText.whole("text", null, text.text(), text), degraded(e));
        }
        Language language = source.language();
        if (language == null) {
            return plainLines(source, List.of());
        }
        CompiledLanguage compiled = CompiledLanguage.of(language, data);
        try {
            ParsedCode parsed = parse(path, source, language, compiled);
            return new Extraction(
                    source.label(),
                    ContentKind.CODE,
                    parsed.passages(),
                    parsed.facts().encoded(),
                    SyntaxErrors.diagnose(parsed.outline(), parsed.lineAt()),
                    CodeComments.of(
                            path, text, source, parsed.tree(), language.name().equals("python")));
        } catch (CairnException e) {
            return plainLines(source, degraded(e));
        } catch (StackOverflowError e) {
            // Only where limits.maxNesting has been raised beyond what a thread's stack holds.
            return plainLines(source, List.of("Read as plain lines, without symbols: its syntax nests too deep."));
        }
    }

    /** Parses a file again that {@link #extract} found facts in, for a linker that needs its syntax. */
    public ParsedCode parse(String path, Lines text) {
        SourceText source = SourceText.of(path, text);
        Language language = Objects.requireNonNull(source.language(), path);
        return parse(path, source, language, CompiledLanguage.of(language, data));
    }

    private ParsedCode parse(String path, SourceText source, Language language, CompiledLanguage compiled) {
        String code = Macros.unwrap(language, source.parsed());
        SyntaxTree tree =
                source.parse(code, each -> compiled.grammar().parse(each, limits.maxNesting(), timeAllowed(each)));
        Outline outline = new Outline(compiled.mark(tree));
        List<Passage> passages = new ArrayList<>(SymbolPassages.of(outline, source.shown(), source.regions()));
        passages.replaceAll(source::inFile);
        IntUnaryOperator lineAt = source.lineAt();
        return new ParsedCode(
                outline, passages, FactsCollector.collect(path, language, outline, passages, lineAt), lineAt);
    }

    /** Some ten times what sound code needs. */
    private static Duration timeAllowed(String source) {
        return Duration.ofSeconds(4 + source.length() / 200_000);
    }

    private static List<String> degraded(CairnException cause) {
        return List.of("Read as plain lines, without symbols: " + cause.getMessage() + ".");
    }

    private static Extraction plainLines(SourceText source, List<String> diagnostics) {
        Splitter splitter = new Splitter(source.shown(), null);
        List<Passage> passages = new ArrayList<>();
        for (Range region : source.regions()) {
            for (Range piece : splitter.split(region.first(), region.last())) {
                passages.add(source.inFile(Passage.ofLines("code", piece.first(), piece.last())));
            }
        }
        return new Extraction(source.label(), ContentKind.CODE, passages, NO_FACTS, diagnostics);
    }
}
