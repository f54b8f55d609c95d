package dev.cairn.media.worker;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import dev.cairn.media.plan.MediaAnalyser;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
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
        Threads.named("engine-input")
                .newThread(() -> readUntilTheEngineGoes(lines))
                .start();
        try (LocalAnalyser analyser = new LocalAnalyser(Json.read(lines.take(), Setup.class))) {
            while (!answers.checkError()) {
                answers.println(
                        "\n" + Answer.MARK + Json.write(answer(Json.read(lines.take(), Request.class), analyser)));
            }
        }
    }

    /** Input ends however the engine does, and this thread is free to notice even in the middle of a batch. */
    private static void readUntilTheEngineGoes(BlockingQueue<String> lines) {
        try {
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                    .lines()
                    .forEach(lines::add);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static Answer answer(Request request, LocalAnalyser analyser) {
        try {
            return new Answer(Json.MAPPER.valueToTree(serve(request, analyser)), null, null);
        } catch (CairnException e) {
            return new Answer(null, e.code(), e.getMessage());
        } catch (LinkageError e) {
            CairnException failure = MediaLibrary.explain("media", e);
            return new Answer(null, failure.code(), failure.getMessage());
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(MediaWorker.class).warn("A request failed", e);
            return new Answer(
                    null,
                    ErrorCode.INTERNAL,
                    "The media worker failed on it (%s).".formatted(CairnException.describe(e)));
        }
    }

    private static Object serve(Request request, MediaAnalyser analyser) {
        Cancellation never = new Cancellation();
        if (request.load() != null) {
            request.load().load();
            return true;
        }
        if (request.probe() != null) {
            return analyser.probe(Path.of(request.probe()), never);
        }
        if (request.description() != null) {
            return analyser.describe(
                    request.description().model(), request.description().text(), never);
        }
        if (request.thumbnail() != null) {
            analyser.thumbnail(
                    Path.of(request.thumbnail().file()),
                    request.thumbnail().seconds(),
                    Path.of(request.thumbnail().target()),
                    never);
            return true;
        }
        return analyser.analyse(Objects.requireNonNull(request.task()), never);
    }
}
