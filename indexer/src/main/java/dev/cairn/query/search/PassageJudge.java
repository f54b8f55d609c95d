package dev.cairn.query.search;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordScores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongPredicate;

/** Weighs the evidence for single passages. */
final class PassageJudge {
    private static final int MAX_READ_CHARS = 12_000;
    /** Prose has no references to count, so it is given what a fairly used symbol has. */
    private static final double USES_OF_PROSE = 0.4;

    /** Reading is most of a search's time, and phrases count for little in a passage that holds less of a question. */
    private static final double LEAST_COVERAGE_READ = 0.3;

    private static final int PROSE_CHARS_PER_LINE = 40;
    private static final Set<String> ENGLISH = Set.of("the", "of", "a", "to");

    private final SearchQuery query;
    private final Candidates candidates;
    private final Matches subject;
    private final Candidates.Scales scales;
    private final CatalogReader catalog;
    private final FileTable table;
    private final String joinedKeywords;

    PassageJudge(SearchQuery query, Candidates candidates, Candidates.Scales scales) {
        this.query = query;
        this.candidates = candidates;
        this.subject = candidates.subject;
        this.scales = scales;
        this.catalog = candidates.folder.scope().catalog();
        this.table = candidates.folder.files();
        this.joinedKeywords = query.parts.size() > 1 ? String.join("", query.parts) : "";
    }

    /** Those that match or are {@code wanted}, judged by all but their text. */
    List<Candidate> passagesOf(FileRanker.RankedFile file, LongPredicate wanted) {
        StoredFile stored = file.traits().file();
        List<Chunk> chunks = catalog.chunks(stored.id());
        if (chunks.isEmpty()) {
            return List.of();
        }
        Lines text = catalog.lines(stored.id());
        judgeFile(stored, chunks, file.evidence());
        ReportMatches report = candidates.report;
        boolean isCited =
                file.evidence().get(Signal.FILE_SPELT_OUT) + file.evidence().get(Signal.FILE_CITED) > 0;
        List<Candidate> judged = new ArrayList<>();
        for (Chunk chunk : chunks) {
            long id = chunk.id();
            WordScores.Match match = subject.words(id);
            float cosine = subject.cosine(id);
            if (match.score() > 0
                    || cosine > 0
                    || wanted.test(id)
                    || !candidates.hints.ofChunk(id).isEmpty()
                    || (report != null && report.nominates(id))
                    || (chunk.ordinal() == 0 && isCited)) {
                Evidence evidence = new Evidence(file.evidence());
                evidence.set(Signal.WORDS, match.score() / scales.subject().words());
                evidence.set(Signal.COVERAGE, match.coverage());
                evidence.set(Signal.MEANING, scales.subject().meaning(cosine));
                judgeUnembedded(chunk.passage().layout(), match, evidence);
                candidates.hints.ofChunk(id).forEach(evidence::set);
                if (report != null) {
                    report.judgePassage(chunk, scales.report(), evidence);
                }
                Candidate candidate = new Candidate(candidates, file.traits(), chunk, text, evidence);
                judgeShape(candidate);
                judgeDefinition(candidate);
                judged.add(candidate);
            }
        }
        return judged;
    }

    /** Rows of data and the names in markup are in no vector, so their words stand in, for their file too. */
    private void judgeUnembedded(Layout layout, WordScores.Match match, Evidence evidence) {
        if (layout.wordsOnly() || (layout.markup() != null && query.isName)) {
            double meaning = scales.subject().meaningOfWords(match.coverage());
            for (Signal signal : List.of(Signal.MEANING, Signal.FILE_MEANING, Signal.MAIN_SYMBOL_MEANING)) {
                evidence.set(signal, Math.max(evidence.get(signal), meaning));
            }
        }
    }

    /** Adds what costs more to learn. */
    void judgeText(Candidate candidate) {
        candidate
                .evidence()
                .add(candidates.judgedTexts.computeIfAbsent(candidate.chunk().id(), id -> read(candidate)));
    }

    private void judgeFile(StoredFile file, List<Chunk> chunks, Evidence evidence) {
        Chunk main = chunks.stream()
                .filter(chunk -> chunk.passage().parent() < 0 && chunk.passage().contract() != null)
                .max(Comparator.comparingInt(chunk ->
                        chunk.passage().extentEndLine() - chunk.passage().startLine()))
                .orElse(chunks.get(0));
        Scale scale = scales.subject();
        evidence.set(Signal.MAIN_SYMBOL_WORDS, subject.words(main.id()).score() / scale.words());
        evidence.set(
                Signal.MAIN_SYMBOL_MEANING,
                scale.meaning(Math.max(
                        subject.cosine(main.id()), subject.cosine(chunks.get(0).id()))));
        boolean isCode = file.kind() == ContentKind.CODE;
        evidence.set(Signal.FILE_USES, isCode ? table.useShareOfFile(file.id(), catalog) : USES_OF_PROSE);
        evidence.set(
                Signal.FILE_DEPENDENCIES, isCode ? table.dependencyShareOfFile(file.id(), catalog) : USES_OF_PROSE);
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
        evidence.set(Signal.IS_TYPE, Kinds.isType(passage));
        evidence.set(Signal.IS_VALUE, Kinds.isValue(passage));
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
        evidence.set(Signal.DEFINES_QUERY_AS_TYPE, query.isName && Kinds.isType(passage) ? best : 0);
    }

    private static String bodyOf(Candidate candidate) {
        return Texts.head(candidate.body(), MAX_READ_CHARS);
    }

    private Evidence read(Candidate candidate) {
        Passage passage = candidate.passage();
        Evidence evidence = new Evidence(candidates.weights);
        evidence.set(
                Signal.USES,
                candidate.isCode() ? table.useShareOfChunk(candidate.chunk().id(), catalog) : USES_OF_PROSE / 2);
        if (passage.contract() != null) {
            String declaration = candidate.text().slice(passage.startLine(), passage.nameLine());
            evidence.set(Signal.IS_DEPRECATED, declaration.contains("eprecated"));
        }
        if (candidates.report != null) {
            List<String> terms = Terms.of(bodyOf(candidate));
            candidates.report.judgeText(terms, evidence);
            long english = candidate.isCode()
                    ? terms.stream().filter(ENGLISH::contains).count()
                    : 0;
            evidence.set(Signal.COMMENTED, Math.min(1, 8.0 * english / (terms.size() + 10)));
            return evidence;
        }
        double coverage = candidate.get(Signal.COVERAGE);
        if (coverage >= LEAST_COVERAGE_READ && query.parts.size() > 1) {
            String body = bodyOf(candidate);
            evidence.set(Signal.PROXIMITY, subject.terms.proximity(body));
            evidence.set(Signal.VERBATIM, coverage > 0.99 && query.occursIn(body));
        }
        return evidence;
    }
}
