package dev.cairn.query.search;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.projection.words.WordScores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Reads the best files, and weighs the evidence for their best passages. */
final class PassageRanker {
    private static final int PASSAGES_PER_FILE = 6;
    private static final int PASSAGES_PER_DOCUMENT = 24;
    private static final int MAX_READ_CHARS = 12_000;
    /** Prose has no references to count, so it is given what a fairly used symbol has. */
    private static final double USES_OF_PROSE = 0.4;

    private static final int PROSE_CHARS_PER_LINE = 40;
    private static final Set<String> TYPES = Set.of("class", "interface", "enum", "struct", "trait", "type", "module");
    private static final Set<String> VALUES = Set.of("field", "property", "constant", "variable");

    private final SearchQuery query;
    private final Candidates candidates;
    private final Candidates.Scale scale;
    private final CatalogReader catalog;
    private final FileTable table;
    private final List<FileRanker.RankedFile> files;
    private final Map<Long, WordScores.Match> matches;
    private final String joinedKeywords;

    PassageRanker(SearchQuery query, Candidates candidates, Candidates.Scale scale, int fileCount) {
        this.query = query;
        this.candidates = candidates;
        this.scale = scale;
        this.catalog = candidates.folder.scope().catalog();
        this.table = candidates.folder.files();
        this.files = new FileRanker(query, candidates, scale).best(fileCount);
        this.matches = candidates.scores.matchesIn(
                files.stream().map(file -> file.traits().file().id()).collect(Collectors.toSet()));
        this.joinedKeywords = query.parts.size() > 1 ? String.join("", query.parts) : "";
    }

    List<Candidate> candidatesWhile(BooleanSupplier wanted) {
        return files.stream()
                .takeWhile(file -> wanted.getAsBoolean())
                .flatMap(file -> passagesOf(file).stream())
                .toList();
    }

    private List<Candidate> passagesOf(FileRanker.RankedFile file) {
        StoredFile stored = file.traits().file();
        List<Chunk> chunks = catalog.chunks(stored.id());
        if (chunks.isEmpty()) {
            return List.of();
        }
        Lines text = catalog.lines(stored.id());
        judgeFile(stored, chunks, file.evidence());
        List<Candidate> judged = new ArrayList<>();
        for (Chunk chunk : chunks) {
            float cosine = cosine(chunk);
            if (matches.containsKey(chunk.id())
                    || cosine > 0
                    || (chunk.ordinal() == 0 && file.evidence().get(Signal.FILE_SPELT_OUT) > 0)) {
                Candidate candidate =
                        new Candidate(candidates, file.traits(), chunk, text, cosine, new Evidence(file.evidence()));
                judgeMatch(candidate);
                judgeShape(candidate);
                judgeDefinition(candidate);
                judged.add(candidate);
            }
        }
        judged.sort(Comparator.comparingDouble(Candidate::score).reversed());
        List<Candidate> best = judged.subList(
                0, Math.min(judged.size(), stored.kind().isProse() ? PASSAGES_PER_DOCUMENT : PASSAGES_PER_FILE));
        best.forEach(this::judgeText);
        return best;
    }

    private void judgeFile(StoredFile file, List<Chunk> chunks, Evidence evidence) {
        Chunk main = chunks.stream()
                .filter(chunk -> chunk.passage().parent() < 0 && chunk.passage().contract() != null)
                .max(Comparator.comparingInt(chunk ->
                        chunk.passage().extentEndLine() - chunk.passage().startLine()))
                .orElse(chunks.get(0));
        evidence.set(Signal.MAIN_SYMBOL_WORDS, words(main));
        evidence.set(Signal.MAIN_SYMBOL_MEANING, scale.meaning(Math.max(cosine(main), cosine(chunks.get(0)))));
        boolean isCode = file.kind() == ContentKind.CODE;
        evidence.set(Signal.FILE_USES, isCode ? table.useShareOfFile(file.id(), catalog) : USES_OF_PROSE);
    }

    private void judgeMatch(Candidate candidate) {
        Evidence evidence = candidate.evidence();
        WordScores.Match match = matches.get(candidate.chunk().id());
        evidence.set(Signal.WORDS, words(candidate.chunk()));
        evidence.set(Signal.MEANING, scale.meaning(candidate.cosine()));
        evidence.set(Signal.COVERAGE, match == null ? 0 : match.coverage());
        evidence.set(Signal.WORDS_OF_LONG_QUERY, query.length() * evidence.get(Signal.WORDS));
        evidence.set(Signal.MEANING_OF_LONG_QUERY, query.length() * evidence.get(Signal.MEANING));
    }

    /** Prose is measured in characters, since its lines may be whole paragraphs. */
    private static void judgeShape(Candidate candidate) {
        Passage passage = candidate.passage();
        Evidence evidence = candidate.evidence();
        boolean isCode = candidate.isCode();
        int lines = isCode
                ? passage.endLine() - passage.startLine()
                : candidate.body().length() / PROSE_CHARS_PER_LINE;
        evidence.set(Signal.LENGTH, Signal.logShare(lines, 100));
        evidence.set(
                Signal.EXTENT, Signal.logShare(isCode ? passage.extentEndLine() - passage.startLine() : lines, 1_000));
        evidence.set(Signal.IS_TYPE, TYPES.contains(passage.kind()));
        evidence.set(Signal.IS_VALUE, VALUES.contains(passage.kind()));
        evidence.set(Signal.IS_LOOSE_CODE, passage.kind().equals("code"));
    }

    private void judgeDefinition(Candidate candidate) {
        Passage passage = candidate.passage();
        if (passage.contract() == null) {
            return;
        }
        String name = passage.name();
        double best = 0;
        for (List<String> identifier : query.identifiers) {
            String wanted = identifier.get(identifier.size() - 1);
            if (name.equalsIgnoreCase(wanted)) {
                boolean inPlace = identifier.size() == 1
                        || (passage.qualifier() + candidate.path())
                                .toLowerCase(Locale.ROOT)
                                .contains(identifier.get(identifier.size() - 2).toLowerCase(Locale.ROOT));
                best = Math.max(best, (name.equals(wanted) ? 1 : 0.5) * (inPlace ? 1 : 0.4));
            }
        }
        if (best == 0 && name.replace("_", "").equalsIgnoreCase(joinedKeywords)) {
            best = query.isName ? 0.5 : 1;
        }
        Evidence evidence = candidate.evidence();
        evidence.set(query.definitionSignal(), best);
        evidence.set(Signal.DEFINES_QUERY_AS_TYPE, query.isName && TYPES.contains(passage.kind()) ? best : 0);
    }

    private void judgeText(Candidate candidate) {
        Passage passage = candidate.passage();
        Evidence evidence = candidate.evidence();
        long id = candidate.chunk().id();
        evidence.set(Signal.USES, candidate.isCode() ? table.useShareOfChunk(id, catalog) : USES_OF_PROSE / 2);
        if (passage.contract() != null) {
            String declaration = candidate.text().slice(passage.startLine(), passage.nameLine());
            evidence.set(Signal.IS_DEPRECATED, declaration.contains("eprecated"));
        }
        double coverage = evidence.get(Signal.COVERAGE);
        if (evidence.get(Signal.WORDS) > 0 && query.parts.size() > 1 && candidates.terms.mayHoldPhrase(coverage)) {
            String body = Texts.head(candidate.body(), MAX_READ_CHARS);
            float proximity = candidates.proximities.computeIfAbsent(id, unused -> candidates.terms.proximity(body));
            evidence.set(Signal.PROXIMITY, proximity);
            evidence.set(Signal.VERBATIM, coverage > 0.99 && query.occursIn(body));
        }
    }

    private double words(Chunk chunk) {
        WordScores.Match match = matches.get(chunk.id());
        return match == null ? 0 : match.score() / scale.words();
    }

    private float cosine(Chunk chunk) {
        return candidates.cosines.getOrDefault(chunk.id(), 0f);
    }
}
