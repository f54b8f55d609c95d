package dev.cairn.model.chat;

import dev.cairn.api.Cancellation;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.PartialResponse;
import dev.langchain4j.model.chat.response.PartialResponseContext;
import dev.langchain4j.model.chat.response.PartialThinking;
import dev.langchain4j.model.chat.response.PartialThinkingContext;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.model.chat.response.StreamingHandle;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Collects a reply on the HTTP client's thread, so that the caller's can time out. Closing it cancels the request. */
final class StreamedReply implements StreamingChatResponseHandler, AutoCloseable {
    private static final long POLL_MILLIS = 25;

    /** Far above any limit of tokens; a server that ignores those must not fill the heap. */
    private static final int MAX_CHARS = 200_000;

    @SuppressWarnings("JdkObsolete") // Two threads use it.
    private final StringBuffer text = new StringBuffer();

    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable Throwable failure;
    private volatile @Nullable StreamingHandle handle;
    private volatile boolean reasoned;
    private volatile boolean closed;

    @Override
    public void onPartialResponse(PartialResponse piece, PartialResponseContext context) {
        if (text.length() < MAX_CHARS) {
            text.append(piece.text());
        } else {
            ended.countDown();
        }
        hold(context.streamingHandle());
    }

    @Override
    public void onPartialThinking(PartialThinking thought, PartialThinkingContext context) {
        reasoned = true;
        hold(context.streamingHandle());
    }

    @Override
    public void onCompleteResponse(ChatResponse response) {
        ended.countDown();
    }

    @Override
    public void onError(Throwable error) {
        failure = error;
        ended.countDown();
    }

    /** Waits a moment, and says whether the reply has ended. */
    boolean awaitEnd(Cancellation cancellation) {
        try {
            return ended.await(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            cancellation.cancel();
            return false;
        } finally {
            cancellation.check();
        }
    }

    String text() {
        return text.toString();
    }

    /** Whether the server sent reasoning apart from the text. */
    boolean reasoned() {
        return reasoned;
    }

    @Nullable
    Throwable failure() {
        return failure;
    }

    @Override
    public void close() {
        closed = true;
        StreamingHandle known = handle;
        if (known != null) {
            known.cancel();
        }
    }

    private void hold(StreamingHandle latest) {
        handle = latest;
        if (closed) {
            latest.cancel();
        }
    }
}
