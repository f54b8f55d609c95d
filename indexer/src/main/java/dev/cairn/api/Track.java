package dev.cairn.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One account of what is said in a video or recording: the speech that was heard, or one set of subtitles.
 *
 * @param name {@link #SPEECH}, a subtitle file's name, or "track 2" for subtitles within the file
 * @param language a tag such as "pt-BR"; for speech, the one that was detected most
 * @param cues those in the part that was read; they are no part of a JSON reply
 */
public record Track(String name, @Nullable String language, List<Cue> cues) {
    public static final String SPEECH = "speech";

    /** A sentence or subtitle, on one line. */
    public record Cue(double startS, double endS, @Nullable String speaker, String text) {}
}
