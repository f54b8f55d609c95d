package dev.cairn.query.ask;

import com.google.common.base.Stopwatch;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Progress;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.chat.ChatPrompt;
import dev.cairn.model.chat.Tokens;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.model.provider.ProviderFailure;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs ask. */
public final class Asker {
    /** No call may take 50 seconds, whatever retrieval has used of them. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(46);

    /** Sources are the same with and without a model, unless its context is too small for them. */
    private static final Retrieval.Budget FULL = new Retrieval.Budget(800, Integer.MAX_VALUE);

    /** How much of them an answer without a model shows, so that five fit a reply's default budget. */
    private static final int FIRST_SHOWN_TOKENS = 520;

    private static final int SHOWN_TOKENS = 300;

    /** What a chat template adds around the messages. */
    private static final int TEMPLATE_TOKENS = 64;

    /** A question takes at most one in so many of a prompt's tokens. All of it is searched for. */
    private static final int QUESTION_SHARE = 3;

    private static final String OMISSION = "\n[The middle of the question is left out.]\n";
    private static final String NO_MATCH = "Nothing in the indexed files matches the question well.";
    private static final String UNSURE = "These passages are on the subject, but may not hold the cause.\n\n";
    private static final String NOT_IN_SOURCES = "The indexed files do not answer this question.";

    /** Retrieval, with every result already checked against the disk. */
    public interface Sources {
        SearchResult search(SearchRequest request);

        ReadResult read(ReadRequest request);

        MomentsResult moments(MomentsRequest request);

        GraphResult graph(GraphRequest request);
    }

    private final Prompts prompts;

    public Asker(Prompts prompts) {
        this.prompts = prompts;
    }

    /** {@code stream} gets a generated answer in pieces, on the calling thread, and nothing of any other answer. */
    public AskResult ask(AskRequest request, Optional<Chat> chat, Sources sources, Call call, Consumer<String> stream) {
        Stopwatch clock = Stopwatch.createStarted();
        if (request.question().isBlank() || request.limit() < 1) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    request.limit() < 1
                            ? "`limit` must be at least 1."
                            : "`question` is empty. Ask something, such as \"How are requests retried?\"");
        }
        Retrieval retrieval = new Retrieval(request, sources, call.cancellation());
        if (!retrieval.isOnSubject()) {
            return declined(retrieval.read(FULL), retrieval.confidence(), clock);
        }
        if (chat.isEmpty()) {
            return withoutModel(retrieval, "No chat model is configured.", clock);
        }
        Retrieval.Budget budget = budget(request, chat.get());
        List<AskResult.Source> quoted = retrieval.read(budget);
        if (quoted.isEmpty()) {
            return withoutModel(
                    retrieval, "The model's context has no room for sources. Raise `llm.contextTokens`.", clock);
        }
        try {
            return generate(request, chat.get(), quoted, call, stream, clock);
        } catch (ProviderFailure e) {
            return withoutModel(retrieval, e.getMessage(), clock);
        }
    }

    private AskResult generate(
            AskRequest request,
            Chat chat,
            List<AskResult.Source> sources,
            Call call,
            Consumer<String> stream,
            Stopwatch clock)
            throws ProviderFailure {
        call.progress().accept(new Progress("answer", 0, 1));
        AnswerText text = new AnswerText(sources, stream);
        String reply = chat.stream(
                prompt(request, chat, SourceFormatter.quoted(sources)),
                TIME_LIMIT.minus(clock.elapsed()),
                call.cancellation(),
                text::show);
        AnswerText.Checked checked = text.check(reply);
        if (checked.text().isBlank() && !checked.declined()) {
            throw new ProviderFailure(
                    ProviderFailure.Kind.BAD_REPLY,
                    chat.endpoint(),
                    "gave no answer. If it reasons before it answers, raise `llm.answerTokens`");
        }
        String answer = checked.declined() ? NOT_IN_SOURCES : checked.text();
        text.emit(answer);
        return new AskResult(
                answer,
                true,
                checked.declined(),
                checked.citesSource() ? Confidence.HIGH : Confidence.LOW,
                chat.endpoint().model(),
                null,
                sources,
                checked.removed().isEmpty() ? null : checked.removed(),
                clock.elapsed().toMillis());
    }

    private static AskResult withoutModel(Retrieval retrieval, String reason, Stopwatch clock) {
        List<AskResult.Source> sources = retrieval.read(FULL);
        if (sources.isEmpty()) {
            return declined(sources, Confidence.NONE, clock);
        }
        String answer = SourceFormatter.excerpts(
                sources, source -> retrieval.excerptOf(source, source.n() == 1 ? FIRST_SHOWN_TOKENS : SHOWN_TOKENS));
        return new AskResult(
                retrieval.confidence() == Confidence.HIGH ? answer : UNSURE + answer,
                false,
                false,
                retrieval.confidence(),
                null,
                reason,
                sources,
                null,
                clock.elapsed().toMillis());
    }

    private static AskResult declined(List<AskResult.Source> nearest, Confidence confidence, Stopwatch clock) {
        String answer = NO_MATCH + SourceFormatter.nearest(nearest);
        return new AskResult(
                answer,
                false,
                true,
                confidence,
                null,
                NO_MATCH,
                nearest,
                null,
                clock.elapsed().toMillis());
    }

    private Retrieval.Budget budget(AskRequest request, Chat chat) {
        ChatPrompt empty = prompt(request, chat, "");
        int room = chat.promptTokens() - TEMPLATE_TOKENS - Tokens.in(empty.system() + empty.user());
        int share = Math.min(FULL.each(), Math.max(SHOWN_TOKENS, room / request.limit()));
        return new Retrieval.Budget(share, room);
    }

    private ChatPrompt prompt(AskRequest request, Chat chat, String sources) {
        String question = shortened(request.question().strip(), chat.promptTokens() / QUESTION_SHARE);
        return ChatPrompt.of(
                prompts.fill("ask", Map.of("no_answer", AnswerText.NO_ANSWER)),
                prompts.fill(
                        "ask-question",
                        Map.of("sources", sources, "question", question, "no_answer", AnswerText.NO_ANSWER)));
    }

    /** Keeps both ends: a report opens with what is wrong, and a log or a traceback closes with it. */
    private static String shortened(String question, int tokens) {
        if (Tokens.in(question) <= tokens) {
            return question;
        }
        int room = tokens - Tokens.in(OMISSION);
        return Tokens.head(question, room - room / 3) + OMISSION + reversed(Tokens.head(reversed(question), room / 3));
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
