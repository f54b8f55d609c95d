package dev.cairn.query.ask;

import com.google.common.collect.Iterables;
import dev.cairn.api.AskRequest;
import dev.cairn.api.CairnException;
import dev.cairn.api.Commit;
import dev.cairn.api.Confidence;
import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.History;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.RelativePaths;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commits that may answer a question of why or when: those that speak of it, and those that changed its code. */
final class CommitLeads {
    private static final int FEW = 3;
    private static final int TRACED = 50;

    /** @param symbol whose lines it changed, if it was found that way */
    record Lead(Commit commit, String path, @Nullable String symbol, double score) {}

    private record Subject(
            SearchResult.Hit hit, String target, @Nullable String symbol) {
        static Subject passage(SearchResult.Hit hit) {
            return new Subject(hit, hit.id(), hit.symbol());
        }

        static Subject file(SearchResult.Hit hit) {
            return new Subject(hit, hit.root().resolve(hit.path()).toString(), null);
        }
    }

    private final AskRequest request;
    private final Asker.Sources sources;
    private final Map<String, Lead> leads = new LinkedHashMap<>();
    private final Optional<PastQuestion> question;
    private boolean spokenOf;

    CommitLeads(AskRequest request, Asker.Sources sources, SearchResult code) {
        this.request = request;
        this.sources = sources;
        this.question = PastQuestion.of(request.question());
        try {
            question.ifPresent(asked -> collect(asked, code));
        } catch (CairnException e) {
            // Without a history, the files may still answer.
            if (e.code() == ErrorCode.CANCELLED) {
                throw e;
            }
        }
    }

    /** Best first. */
    List<Lead> all() {
        return List.copyOf(leads.values());
    }

    /** Whether a commit's message matches the question well. */
    boolean isSpokenOf() {
        return spokenOf;
    }

    /** Whether the question is about what happened, so that commits come before code. */
    boolean comeFirst() {
        return question.filter(PastQuestion::isOfEvent).isPresent();
    }

    private void collect(PastQuestion asked, SearchResult code) {
        String subject = asked.subject();
        SearchResult said = sources.search(new SearchRequest(
                subject.isBlank() ? request.question() : subject,
                request.root(),
                FEW,
                0,
                request.path(),
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                ContentKind.HISTORY,
                0,
                false,
                false));
        spokenOf = said.confidence() == Confidence.HIGH;
        List<Lead> speaking = Stream.ofNullable(spokenOf ? said.commits() : null)
                .flatMap(commits -> commits.page().stream())
                .map(commit -> new Lead(
                        commit,
                        Iterables.getFirst(Objects.requireNonNull(commit.files()), ""),
                        null,
                        Objects.requireNonNull(commit.score())))
                .toList();
        List<Lead> changing = subject(subject, code).map(this::changing).orElse(List.of());
        Set<String> changed =
                changing.stream().map(lead -> lead.commit().commit()).collect(Collectors.toSet());
        if (asked.isOfLastChange() && !changing.isEmpty()) {
            changing.stream().limit(FEW).forEach(this::add);
            return;
        }
        speaking.stream()
                .filter(lead -> changed.contains(lead.commit().commit()))
                .forEach(this::add);
        speaking.stream().limit(1).forEach(this::add);
        // The last change, and the one that brought it in.
        if (!changing.isEmpty()) {
            add(changing.get(0));
            add(Iterables.getLast(changing));
        }
        speaking.forEach(this::add);
    }

    /** The file or symbol that the question names, or else its best passage. */
    private static Optional<Subject> subject(String question, SearchResult code) {
        Set<String> words = Set.copyOf(List.of(question.split("[^\\p{L}\\p{N}_$]+")));
        List<SearchResult.Hit> hits = code.results();
        Optional<SearchResult.Hit> file = hits.stream()
                .filter(hit -> RelativePaths.name(hit.path()).contains(".")
                        && question.contains(RelativePaths.name(hit.path())))
                .findFirst();
        return hits.stream()
                .filter(hit ->
                        hit.symbol() != null && words.contains(hit.symbol().replaceFirst(".*\\.", "")))
                .filter(hit -> file.filter(
                                named -> RelativePaths.stem(named.path()).equals(hit.symbol()))
                        .isEmpty())
                .findFirst()
                .map(Subject::passage)
                .or(() -> file.map(Subject::file))
                .or(() -> hits.stream()
                        .filter(hit -> code.onSubject())
                        .findFirst()
                        .map(Subject::passage));
    }

    private List<Lead> changing(Subject subject) {
        History history = sources.graph(new GraphRequest(
                        subject.target(), request.root(), GraphRequest.Relation.HISTORY, null, null, TRACED, 0))
                .history();
        return Stream.ofNullable(history)
                .flatMap(found -> found.commits().stream())
                .map(commit -> new Lead(
                        commit,
                        subject.hit().path(),
                        subject.symbol(),
                        subject.hit().score()))
                .toList();
    }

    private void add(Lead lead) {
        leads.putIfAbsent(lead.commit().commit(), lead);
    }
}
