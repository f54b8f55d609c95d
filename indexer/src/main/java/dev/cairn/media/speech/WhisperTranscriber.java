package dev.cairn.media.speech;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.natives.LoadFailures;
import dev.cairn.media.decode.AudioReader;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.Task;
import io.github.givimad.whisperjni.WhisperContext;
import io.github.givimad.whisperjni.WhisperFullParams;
import io.github.givimad.whisperjni.WhisperJNI;
import io.github.givimad.whisperjni.WhisperSamplingStrategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whisper on this machine, through whisper.cpp. */
public final class WhisperTranscriber implements Transcriber {
    private static final Pattern DETECTED = Pattern.compile("auto-detected language: (\\w+) \\(p = ([\\d.]+)\\)");
    private static final double SURE = 0.8;
    /** Whisper ignores anything under a second. */
    private static final int LEAST_SAMPLES = AudioReader.RATE * 5 / 4;

    private final WhisperJNI whisper = new WhisperJNI();
    private final Task.ModelFiles model;
    private final int threads;
    private final WhisperContext context;
    private final StringBuilder log = new StringBuilder();

    public WhisperTranscriber(Task.ModelFiles model, int threads) {
        this.model = model;
        this.threads = threads;
        loadLibrary();
        try {
            // The log is the only place where the binding reveals the language that it detected.
            WhisperJNI.setLibraryLogger(log::append);
            WhisperContext loaded = whisper.init(Path.of(model.path()));
            if (loaded == null) {
                throw new IOException("whisper.cpp refuses it");
            }
            context = loaded;
        } catch (IOException e) {
            throw ErrorCode.MODEL_UNAVAILABLE.failure(
                    e,
                    "Cannot load the speech model %s (%s). Delete that file, then index the folder with `video` again.",
                    model.path(),
                    CairnException.describe(e));
        }
    }

    /** The binding extracts the library into the temporary folder. */
    public static void loadLibrary() {
        try {
            WhisperJNI.loadLibrary();
        } catch (IOException | LinkageError e) {
            throw LoadFailures.explain("Whisper", e, Path.of(System.getProperty("java.io.tmpdir")));
        }
    }

    @Override
    public Result transcribe(float[] sound, @Nullable String language) {
        WhisperFullParams settings = new WhisperFullParams(WhisperSamplingStrategy.GREEDY);
        settings.nThreads = threads;
        settings.language = language == null ? "auto" : language;
        settings.printProgress = false;
        settings.printTimestamps = false;
        settings.greedyBestOf = 1;
        settings.nMaxTextCtx = 0;
        float[] padded = Arrays.copyOf(sound, Math.max(sound.length, LEAST_SAMPLES));
        log.setLength(0);
        if (whisper.full(context, settings, padded, padded.length) != 0) {
            throw ErrorCode.INTERNAL.failure("Whisper could not process its sound.");
        }
        Matcher detected = DETECTED.matcher(log);
        boolean guessed = detected.find();
        String spoken = guessed ? detected.group(1) : language;
        List<Observation> pieces = new ArrayList<>();
        for (int i = 0; i < whisper.fullNSegments(context); i++) {
            pieces.add(new Observation(
                    EvidenceType.SPEECH,
                    whisper.fullGetSegmentText(context, i).strip(),
                    whisper.fullGetSegmentTimestamp0(context, i) / 100.0,
                    whisper.fullGetSegmentTimestamp1(context, i) / 100.0,
                    null,
                    Observation.Detail.speech(spoken, null)));
        }
        return new Result(pieces, !guessed || Double.parseDouble(detected.group(2)) >= SURE ? spoken : null, false);
    }

    @Override
    public Provenance provenance(String sampling) {
        return new Provenance("whisper.cpp", model.name(), sampling);
    }

    @Override
    public void close() {
        context.close();
    }
}
