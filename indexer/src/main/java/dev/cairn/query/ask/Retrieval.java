package dev.cairn.query.ask;

import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Commit;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.SheetRows;
import dev.cairn.format.commit.CommitText;
import dev.cairn.model.chat.Tokens;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds one question's best passages and moments, and reads as much of them as a budget allows. */
final class Retrieval {
    private static final int LEAST_SOURCE_TOKENS = 60;
    /** Some hits repeat others, or hold nothing worth a source. */
    private static final int SPARE_HITS = 4;
    /** An excerpt is centred at most this far below the matching line, since what follows it matters more. */
    private static final int LINES_BELOW_MATCH = 4;

    /** How a passage that was reached from a hit ranks, as a share of that hit's score. */
    private static final double SAME_FILE = 0.85;

    private static final double THROUGH_THE_GRAPH = 0.75;
    private static final double EACH_FURTHER = 0.9;

    /** In tokens: for each source, and for all with their labels. */
    record Budget(int each, int total) {}

    /**
     * A passage that may become a source.
     *
     * @param match how many lines into it the best match lies
     * @param focus the same for the middle of an excerpt
     */
    private record Lead(String id, Path root, int match, int focus, double score) {}

    private final AskRequest request;
    private final Asker.Sources sources;
    private final Cancellation cancellation;
    private final SearchResult found;
    private final MomentsResult moments;
    private final CommitLeads commits;
    private final Boilerplate boilerplate;

    Retrieval(AskRequest request, Asker.Sources sources, Cancellation cancellation) {
        this.request = request;
        this.sources = sources;
        this.cancellation = cancellation;
        this.boilerplate = new Boilerplate(request.question());
        this.found = sources.search(new SearchRequest(
                request.question(),
                request.root(),
                request.limit() + SPARE_HITS,
                0,
                request.path(),
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                null,
                1,
                false,
                false));
        this.moments = request.includeVideo()
                ? sources.moments(new MomentsRequest(
                        request.question(),
                        request.root(),
                        request.limit(),
                        request.path(),
                        null,
                        null,
                        null,
                        null,
                        false))
                : new MomentsResult(Confidence.NONE, List.of());
        this.commits = new CommitLeads(request, sources, found);
    }

    boolean isOnSubject() {
        return found.onSubject() || !commits.all().isEmpty() || moments.confidence() == Confidence.HIGH;
    }

    Confidence confidence() {
        return commits.isSpokenOf() || (commits.comeFirst() && !commits.all().isEmpty())
                ? Confidence.HIGH
                : Collections.min(List.of(found.confidence(), moments.confidence()));
    }

    /** Numbered from 1, best first. Passages and moments share the limit only if they match equally well. */
    List<AskResult.Source> read(Budget budget) {
        Selection selection = new Selection(budget);
        boolean commitsFirst = commits.comeFirst() || !found.onSubject();
        int forCommits = Math.min(commits.all().size(), (request.limit() + (commitsFirst ? 1 : 0)) / 2);
        if (commitsFirst) {
            addCommits(selection, forCommits);
            addFromFiles(selection, request.limit());
        } else {
            addFromFiles(selection, request.limit() - forCommits);
            addCommits(selection, forCommits);
        }
        return selection.chosen;
    }

    private void addCommits(Selection selection, int count) {
        for (CommitLeads.Lead lead : commits.all().subList(0, count)) {
            if (selection.hasRoom(request.limit())) {
                Commit commit = lead.commit();
                String message = (commit.subject() + "\n" + CommitText.body(commit.message())).strip();
                selection.add(AskResult.Source.of(
                        selection.chosen.size() + 1,
                        commit,
                        lead.path(),
                        lead.symbol(),
                        lead.score(),
                        Tokens.head(message, selection.allowance(commit.label() + lead.path()))));
            }
        }
    }

    private void addFromFiles(Selection selection, int limit) {
        if (moments.confidence().compareTo(found.confidence()) < 0) {
            addMoments(selection, limit);
            return;
        }
        int reserved = moments.confidence() == found.confidence()
                ? Math.min(moments.results().size(), limit / 2)
                : 0;
        for (Lead lead : leads()) {
            cancellation.check();
            if (selection.hasRoom(limit - reserved)) {
                text(lead)
                        .filter(read -> !boilerplate.isAll(read, lead.match()))
                        .map(read -> excerpt(read, lead, selection))
                        .filter(selection::isNew)
                        .ifPresent(selection::add);
            }
        }
        if (moments.confidence() == found.confidence()) {
            addMoments(selection, limit);
        }
    }

    /** The part of a source around its best match. */
    Excerpt excerptOf(AskResult.Source source, int tokens) {
        int focus = found.results().stream()
                .filter(hit -> hit.id().equals(source.id()))
                .mapToInt(hit -> bestLine(hit) - Objects.requireNonNullElse(source.startLine(), 0))
                .findFirst()
                .orElse(0);
        int body = Boilerplate.headingLines(source.snippet(), source.heading());
        return Excerpt.of(source.snippet(), Math.max(body, focus), tokens, SourceFormatter.margin(source));
    }

    private static int bestLine(SearchResult.Hit hit) {
        int middle = hit.snippetLine() + (int) hit.snippet().lines().count() / 2;
        Integer match = hit.matchLine();
        return match == null ? middle : Math.max(match, Math.min(middle, match + LINES_BELOW_MATCH));
    }

    private List<Lead> leads() {
        List<Lead> leads = new ArrayList<>();
        for (SearchResult.Hit hit : found.results()) {
            int match = Objects.requireNonNullElse(hit.matchLine(), hit.startLine()) - hit.startLine();
            leads.add(new Lead(hit.id(), hit.root(), match, bestLine(hit) - hit.startLine(), hit.score()));
            Stream<SearchResult.Related> related =
                    found.related().stream().filter(other -> other.of().equals(hit.id()));
            addWithDecay(leads, hit, SAME_FILE, hit.also().stream().map(SearchResult.Also::id));
            addWithDecay(leads, hit, THROUGH_THE_GRAPH, related.map(SearchResult.Related::id));
        }
        leads.sort(Comparator.comparingDouble(Lead::score).reversed());
        return leads;
    }

    private static void addWithDecay(List<Lead> leads, SearchResult.Hit hit, double share, Stream<String> ids) {
        double score = hit.score() * share;
        for (String id : ids.toList()) {
            leads.add(new Lead(id, hit.root(), 0, 0, Math.round(score * 1000) / 1000.0));
            score *= EACH_FURTHER;
        }
    }

    /** Empty if the passage has gone since the search. */
    private Optional<ReadResult> text(Lead lead) {
        try {
            return Optional.of(sources.read(ReadRequest.ofId(lead.id()).at(request.root(), null)));
        } catch (CairnException e) {
            if (e.code() != ErrorCode.NOT_FOUND && e.code() != ErrorCode.NOT_INDEXED) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private AskResult.Source excerpt(ReadResult read, Lead lead, Selection selection) {
        int skipped = boilerplate.licenceLines(read);
        String text = shown(read, lead).lines().skip(skipped).collect(Collectors.joining("\n"));
        int focus = Math.max(lead.focus() - skipped, Boilerplate.headingLines(text, read.heading()));
        Excerpt excerpt =
                Excerpt.of(text, focus, selection.allowance(read.path() + read.symbol() + read.heading()), "");
        return new AskResult.Source(
                selection.chosen.size() + 1,
                lead.id(),
                lead.root(),
                read.path(),
                read.startLine() + skipped + excerpt.first(),
                read.startLine() + skipped + excerpt.last(),
                read.symbol(),
                read.heading(),
                read.page(),
                read.extracted(),
                read.startS(),
                read.endS(),
                read.missing(),
                lead.score(),
                excerpt.text(),
                null,
                null,
                null,
                read.tables(),
                read.extracted() == null || read.page() != null ? null : SheetRows.in(excerpt.text()));
    }

    /** Of a page, what a reader sees, unless the match is in its markup or scripts. */
    private String shown(ReadResult read, Lead lead) {
        boolean inMarkup =
                found.results().stream().anyMatch(hit -> hit.id().equals(lead.id()) && hit.readable() == null);
        return read.readable() == null || read.readable().isBlank() || inMarkup ? read.text() : read.readable();
    }

    private void addMoments(Selection selection, int limit) {
        for (MomentsResult.Moment moment : moments.results()) {
            if (selection.hasRoom(limit) && !selection.quotes(moment)) {
                String evidence = moment.evidence().stream()
                        .map(seen -> seen.type().name().toLowerCase(Locale.ROOT) + ": " + seen.value())
                        .distinct()
                        .collect(Collectors.joining("\n"));
                String text = Tokens.head(
                        evidence.isEmpty() ? moment.summary() : evidence, selection.allowance(moment.path()));
                selection.add(new AskResult.Source(
                        selection.chosen.size() + 1,
                        null,
                        moment.root(),
                        moment.path(),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        moment.startS(),
                        moment.endS(),
                        moment.missing(),
                        moment.score(),
                        text,
                        null,
                        null,
                        null,
                        null,
                        null));
            }
        }
    }

    /** The sources so far, and what is left of the budget. */
    private static final class Selection {
        private static final int LABEL_TOKENS = 24;

        private final List<AskResult.Source> chosen = new ArrayList<>();
        private final Budget budget;
        private int left;

        Selection(Budget budget) {
            this.budget = budget;
            this.left = budget.total();
        }

        boolean hasRoom(int limit) {
            return chosen.size() < limit && left >= LEAST_SOURCE_TOKENS + LABEL_TOKENS;
        }

        int allowance(String label) {
            return Math.min(budget.each(), left - LABEL_TOKENS - Tokens.in(label));
        }

        /** Whether most of its lines are in no source yet. */
        boolean isNew(AskResult.Source source) {
            return !source.snippet().isBlank()
                    && chosen.stream().noneMatch(other -> 2 * shared(source, other) > shared(source, source));
        }

        /** Whether a passage of the transcript already has all of a moment's evidence. */
        boolean quotes(MomentsResult.Moment moment) {
            return chosen.stream()
                    .anyMatch(source -> source.root().equals(moment.root())
                            && source.path().equals(moment.path())
                            && source.id() != null
                            && moment.evidence().stream()
                                    .allMatch(seen -> source.snippet().contains(seen.value())));
        }

        void add(AskResult.Source source) {
            chosen.add(source);
            left -= Tokens.in(SourceFormatter.quoted(List.of(source)));
        }

        private static int line(@Nullable Integer number) {
            return Objects.requireNonNullElse(number, 0);
        }

        /** How many lines two sources have in common; 0 or less if none. */
        private static int shared(AskResult.Source one, AskResult.Source other) {
            if (other.commit() != null
                    || !one.root().equals(other.root())
                    || !one.path().equals(other.path())) {
                return 0;
            }
            return Math.min(line(one.endLine()), line(other.endLine()))
                    - Math.max(line(one.startLine()), line(other.startLine()))
                    + 1;
        }
    }
}
