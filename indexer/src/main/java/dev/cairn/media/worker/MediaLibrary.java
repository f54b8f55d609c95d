package dev.cairn.media.worker;

import dev.cairn.api.CairnException;
import dev.cairn.core.natives.LoadFailures;
import dev.cairn.media.speech.WhisperTranscriber;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.tesseract.global.tesseract;

/** A native library that only some files need. Whisper is first, since Tesseract's jars bring a libgomp of their own. */
public enum MediaLibrary {
    WHISPER("Whisper", "speech"),
    FFMPEG("FFmpeg", "video and sound"),
    TESSERACT("Tesseract", "text in scans and pictures");

    final String title;
    final String neededFor;

    MediaLibrary(String title, String neededFor) {
        this.title = title;
        this.neededFor = neededFor;
    }

    /** Into this process, which must be a worker. */
    void load() {
        try {
            switch (this) {
                case WHISPER -> WhisperTranscriber.loadLibrary();
                case FFMPEG -> {
                    // One at a time, since the method that takes several hides their failures.
                    Loader.load(avformat.class);
                    Loader.load(swscale.class);
                }
                case TESSERACT -> Loader.load(tesseract.class);
            }
        } catch (LinkageError e) {
            throw explain(title, e);
        }
    }

    static CairnException explain(String title, LinkageError failure) {
        return LoadFailures.explain(title, failure, Path.of(System.getProperty("org.bytedeco.javacpp.cachedir")));
    }
}
