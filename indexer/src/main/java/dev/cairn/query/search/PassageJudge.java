package dev.cairn.query.search;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import dev.cairn.projection.words.PassageShape;
import dev.cairn.projection.words.PassageShape.Trait;
import dev.cairn.projection.words.StoredPassages;
import dev.cairn.projection.words.TermSequence;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordScores;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** Weighs the evidence for single passages. */
final class PassageJudge {

    /** Prose has no references to count, so it is given what a fairly used symbol has. */
    private static final double USES_OF_PROSE = 0.4;

    /** Phrases count for little in a passage that holds less of a question. */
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

    /** Only a symbol with one of these keys can define a name of the query. */
    private final int[] nameKeys;

    PassageJudge(SearchQuery query, Candidates candidates, Candidates.Scales scales) {
        this.query = query;
        this.candidates = candidates;
        this.subject = candidates.subject;
        this.scales = scales;
        this.catalog = candidates.folder.scope().catalog();
        this.table = candidates.folder.files();
        this.joinedKeywords = query.parts.size() > 1 ? String.join("", query.parts) : "";
        this.nameKeys = Stream.concat(query.identifiers.stream().map(Iterables::getLast), Stream.of(joinedKeywords))
                .mapToInt(PassageShape::keyOfName)
                .toArray();
    }

    /** Those that match or are {@code wanted}, judged by all but their text. */
    List<Candidate> passagesOf(FileRanker.RankedFile file, StoredPassages stored, LongPredicate wanted)
            throws IOException {
        CandidateFile source = new CandidateFile(candidates, file.traits());
        List<PassageShape> shapes = source.shapes(stored);
        if (shapes.isEmpty()) {
            return List.of();
        }
        judgeFile(file.traits().file(), shapes, file.evidence());
        ReportMatches report = candidates.report;
        boolean isCited =
                file.evidence().get(Signal.FILE_SPELT_OUT) + file.evidence().get(Signal.FILE_CITED) > 0;
        List<Candidate> judged = new ArrayList<>();
        for (PassageShape shape : shapes) {
            long id = shape.id();
            WordScores.Match match = subject.words(id);
            float cosine = subject.cosine(id);
            if (match.score() > 0
                    || cosine > 0
                    || wanted.test(id)
                    || !candidates.hints.ofChunk(id).isEmpty()
                    || (report != null && report.nominates(id))
                    || (shape.ordinal() == 0 && isCited)) {
                Evidence evidence = new Evidence(file.evidence());
                evidence.set(Signal.WORDS, match.score() / scales.subject().words());
                evidence.set(Signal.COVERAGE, match.coverage());
                evidence.set(Signal.MEANING, scales.subject().meaning(cosine));
                judgeUnembedded(shape, match, evidence);
                candidates.hints.ofChunk(id).forEach(evidence::set);
                if (report != null) {
                    report.judgePassage(id, scales.report(), evidence);
                }
                Candidate candidate = new Candidate(source, shape, evidence);
                judgeShape(candidate);
                judgeDefinition(candidate);
                judged.add(candidate);
            }
        }
        return judged;
    }

    /** Rows of data and the names in markup are in no vector, so their words stand in, for their file too. */
    private void judgeUnembedded(PassageShape shape, WordScores.Match match, Evidence evidence) {
        if (shape.is(Trait.WORDS_ONLY) || (shape.is(Trait.MARKUP) && query.isName)) {
            double meaning = scales.subject().meaningOfWords(match.coverage());
            for (Signal signal : List.of(Signal.MEANING, Signal.FILE_MEANING, Signal.MAIN_SYMBOL_MEANING)) {
                evidence.set(signal, Math.max(evidence.get(signal), meaning));
            }
        }
    }

    private void judgeFile(StoredFile file, List<PassageShape> shapes, Evidence evidence) {
        PassageShape main = Iterables.find(shapes, shape -> shape.is(Trait.MAIN));
        Scale scale = scales.subject();
        evidence.set(Signal.MAIN_SYMBOL_WORDS, subject.words(main.id()).score() / scale.words());
        evidence.set(
                Signal.MAIN_SYMBOL_MEANING,
                scale.meaning(Math.max(
                        subject.cosine(main.id()), subject.cosine(shapes.get(0).id()))));
        boolean isCode = file.kind() == ContentKind.CODE;
        evidence.set(Signal.FILE_USES, isCode ? table.useShareOfFile(file.id(), catalog) : USES_OF_PROSE);
        evidence.set(
                Signal.FILE_DEPENDENCIES, isCode ? table.dependencyShareOfFile(file.id(), catalog) : USES_OF_PROSE);
    }

    /** Prose is measured in characters, since its lines may be whole paragraphs. */
    private static void judgeShape(Candidate candidate) {
        PassageShape shape = candidate.shape();
        Evidence evidence = candidate.evidence();
        boolean isCode = candidate.isCode();
        int lines = isCode ? shape.lines() : shape.chars() / PROSE_CHARS_PER_LINE;
        evidence.set(Signal.LENGTH, Signal.logShare(lines, 100));
        evidence.set(Signal.EXTENT, Signal.logShare(isCode ? shape.extent() : lines, 1_000));
        evidence.set(Signal.IS_TYPE, shape.is(Trait.TYPE));
        evidence.set(Signal.IS_VALUE, shape.is(Trait.VALUE));
        evidence.set(Signal.IS_LOOSE_CODE, shape.is(Trait.LOOSE_CODE));
    }

    private void judgeDefinition(Candidate candidate) {
        if (!candidate.shape().is(Trait.SYMBOL)
                || !Ints.contains(nameKeys, candidate.shape().nameKey())) {
            return;
        }
        Passage passage = candidate.passage();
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
        evidence.set(Signal.DEFINES_QUERY_AS_TYPE, query.isName && passage.isType() ? best : 0);
    }

    private static String bodyOf(Candidate candidate) {
        return Texts.head(candidate.body(), TermSequence.MAX_CHARS);
    }

    /** Adds what costs more to learn. */
    void judgeText(Candidate candidate, StoredPassages stored) throws IOException {
        Evidence evidence = candidate.evidence();
        evidence.set(
                Signal.USES, candidate.isCode() ? table.useShareOfChunk(candidate.id(), catalog) : USES_OF_PROSE / 2);
        evidence.set(Signal.IS_DEPRECATED, candidate.shape().is(Trait.DEPRECATED));
        if (candidates.report != null) {
            List<String> terms = Terms.of(bodyOf(candidate));
            candidates.report.judgeText(terms, evidence);
            long english = candidate.isCode()
                    ? terms.stream().filter(ENGLISH::contains).count()
                    : 0;
            evidence.set(Signal.COMMENTED, Math.min(1, 8.0 * english / (terms.size() + 10)));
            return;
        }
        double coverage = candidate.get(Signal.COVERAGE);
        if (coverage >= LEAST_COVERAGE_READ && query.parts.size() > 1) {
            TermSequence terms = stored.sequence(
                            candidate.traits().file(), candidate.shape().ordinal())
                    .orElseGet(() -> TermSequence.of(candidate.body()));
            evidence.set(Signal.PROXIMITY, subject.terms.proximity(terms));
            evidence.set(Signal.VERBATIM, coverage > 0.99 && query.isQuotable() && query.occursIn(bodyOf(candidate)));
        }
    }
}
