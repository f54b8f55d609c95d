package dev.cairn.media.worker;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.imageio.ImageIO;
import org.slf4j.LoggerFactory;

/** The worker's main class. */
public final class MediaWorker {
    private MediaWorker() {}

    public static void main(String[] arguments) throws InterruptedException {
        PrintStream answers =
                new PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true, StandardCharsets.UTF_8);
        System.setOut(System.err);
        ImageIO.setUseCache(false);
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        Threads.named("engine-input").newThread(() -> readUntilInputEnds(lines)).start();
        try (LocalAnalyser analyser = new LocalAnalyser(Json.read(lines.take(), WorkerSetup.class))) {
            while (!answers.checkError()) {
                answers.println("\n" + WorkerReply.MARK
                        + Json.write(answer(Json.read(lines.take(), WorkerRequest.class), analyser)));
            }
        }
    }

    /** Input ends however the engine does, and this thread is free to notice even in the middle of a batch. */
    private static void readUntilInputEnds(BlockingQueue<String> lines) {
        try {
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                    .lines()
                    .forEach(lines::add);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static WorkerReply answer(WorkerRequest request, LocalAnalyser analyser) {
        try {
            return new WorkerReply(Json.MAPPER.valueToTree(request.run(analyser)), null, null);
        } catch (CairnException e) {
            return new WorkerReply(null, e.code(), e.getMessage());
        } catch (LinkageError e) {
            CairnException failure = MediaLibrary.explain("media", e);
            return new WorkerReply(null, failure.code(), failure.getMessage());
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(MediaWorker.class).warn("A request failed", e);
            return new WorkerReply(
                    null,
                    ErrorCode.INTERNAL,
                    "The media worker failed on it (%s).".formatted(CairnException.describe(e)));
        }
    }
}
