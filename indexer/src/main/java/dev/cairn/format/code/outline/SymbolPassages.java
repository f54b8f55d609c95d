package dev.cairn.format.code.outline;

import dev.cairn.api.Contract;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.outline.Splitter.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays a file's symbols, and the lines between them, out as passages. */
public final class SymbolPassages {
    /** A passage whose index is not known yet. One without a symbol is top-level code. */
    private record Draft(Range range, @Nullable Placed symbol, boolean continuation) {}

    private record Placed(Declaration declaration, Contract contract, int first, int last, int nameLine) {}

    private final Lines lines;
    private final Splitter splitter;
    private final Contracts contracts;
    private final List<Draft> drafts = new ArrayList<>();
    private final BitSet covered = new BitSet();

    private SymbolPassages(Outline outline, Lines lines) {
        this.lines = lines;
        this.splitter = new Splitter(lines, outline.marks().tree());
        this.contracts = new Contracts(outline);
    }

    /**
     * Also tells each symbol's declaration the index of its passage.
     *
     * @param regions the lines to cover; no passage of top-level code lies in two of them
     */
    public static List<Passage> of(Outline outline, Lines lines, List<Range> regions) {
        SymbolPassages passages = new SymbolPassages(outline, lines);
        List<Placed> symbols = passages.place(outline);
        passages.draftSymbols(symbols);
        for (Range region : regions) {
            passages.draftGaps(region.first(), region.last(), null);
        }
        return passages.finish();
    }

    /** In the order of the source. */
    private List<Placed> place(Outline outline) {
        List<Placed> symbols = new ArrayList<>();
        for (int i = outline.declarations().size() - 1; i > 0; i--) {
            Declaration declaration = outline.declarations().get(i);
            if (declaration.isSymbol()) {
                SymbolHeader header = SymbolHeader.of(declaration, outline);
                declaration.start = header.start();
                declaration.end = header.end();
                int nameStart = Objects.requireNonNullElse(declaration.part(Part.NAME), declaration.node())
                        .start();
                int nameLine = lines.lineAt(nameStart);
                int first = Math.min(nameLine, lines.lineAt(header.start()));
                int last = Math.max(nameLine, lastLine(header));
                symbols.add(new Placed(declaration, contracts.of(declaration, header), first, last, nameLine));
            }
        }
        Collections.reverse(symbols);
        return symbols;
    }

    private int lastLine(SymbolHeader header) {
        int last = header.end() - 1;
        while (last > header.start() && Character.isWhitespace(lines.text().charAt(last))) {
            last--;
        }
        return lines.lineAt(last);
    }

    private void draftSymbols(List<Placed> symbols) {
        Map<Declaration, Integer> firstMembers = new HashMap<>();
        for (Placed symbol : symbols) {
            Declaration outer = symbol.declaration().enclosingSymbol();
            if (outer != null
                    && outer.kind().hasMembers()
                    && !symbol.declaration().isImpliedField()) {
                firstMembers.putIfAbsent(outer, symbol.first());
            }
        }
        for (Placed symbol : symbols) {
            Integer member = firstMembers.get(symbol.declaration());
            int last = member == null ? symbol.last() : Math.max(symbol.nameLine(), member - 1);
            List<Range> pieces = splitter.split(symbol.first(), last);
            if (pieces.isEmpty()) {
                pieces = List.of(new Range(symbol.nameLine(), symbol.nameLine()));
            }
            for (int i = 0; i < pieces.size(); i++) {
                drafts.add(new Draft(pieces.get(i), symbol, i > 0));
            }
            covered.set(symbol.first(), last + 1);
        }
        // What lies between a type's members continues the innermost type.
        for (int i = symbols.size() - 1; i >= 0; i--) {
            Placed symbol = symbols.get(i);
            draftGaps(symbol.first(), symbol.last(), symbol);
        }
    }

    private void draftGaps(int first, int last, @Nullable Placed type) {
        for (int start = covered.nextClearBit(first); start <= last; start = covered.nextClearBit(start)) {
            int next = covered.nextSetBit(start);
            int end = next < 0 ? last : Math.min(last, next - 1);
            for (Range piece : splitter.split(start, end)) {
                drafts.add(new Draft(piece, type, type != null));
            }
            covered.set(start, end + 1);
        }
    }

    private List<Passage> finish() {
        drafts.sort((one, other) -> one.range().first() - other.range().first());
        List<Passage> passages = new ArrayList<>(drafts.size());
        for (Draft draft : drafts) {
            Placed symbol = draft.symbol();
            if (symbol == null) {
                passages.add(Passage.ofLines(
                        "code", draft.range().first(), draft.range().last()));
                continue;
            }
            if (!draft.continuation()) {
                symbol.declaration().passage = passages.size();
            }
            passages.add(passage(symbol, draft.range(), draft.continuation()));
        }
        return passages;
    }

    private Passage passage(Placed symbol, Range range, boolean continuation) {
        Declaration declaration = symbol.declaration();
        Declaration parent = continuation ? declaration : declaration.enclosingSymbol();
        return new Passage(
                declaration.symbol,
                (declaration.isImpliedField() ? Kind.FIELD : declaration.kind()).label(),
                range.first(),
                range.last(),
                continuation ? range.last() : Math.max(range.last(), symbol.last()),
                continuation ? range.first() : symbol.nameLine(),
                parent == null ? -1 : parent.passage,
                continuation,
                contracts.overload(declaration),
                continuation ? null : symbol.contract(),
                null,
                0);
    }
}
