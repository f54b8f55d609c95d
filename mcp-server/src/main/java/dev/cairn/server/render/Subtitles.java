package dev.cairn.server.render;

import dev.cairn.api.Track;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes a track's cues as a subtitle file. */
public final class Subtitles {
    /** The place after what would start a tag, an entity, an override, a line break or a cue's times. */
    private static final Pattern SRT_MARKUP = Pattern.compile(
            "(?<=<)(?=[/\\w])(?=[^<>]*>)|(?<=<)(?=>)|(?<=&)(?=#?\\w+;)|(?<=\\{)(?=\\\\|\\w:)|(?<=\\\\)(?=[Nnh])"
                    + "|(?<=-)(?=> *-?\\d+:)");

    private static final String WORD_JOINER = "\u2060";

    private Subtitles() {}

    /** SRT has no escapes, so an invisible character keeps players from taking text for markup. */
    public static String srt(List<Track.Cue> cues) {
        StringBuilder out = new StringBuilder();
        int number = 0;
        for (Track.Cue cue : cues) {
            String text = cue.speaker() == null ? cue.text() : cue.speaker() + ": " + cue.text();
            out.append(++number)
                    .append('\n')
                    .append(times(cue, ','))
                    .append(SRT_MARKUP.matcher(text).replaceAll(WORD_JOINER))
                    .append("\n\n");
        }
        return out.toString();
    }

    public static String vtt(List<Track.Cue> cues) {
        StringBuilder out = new StringBuilder("WEBVTT\n\n");
        for (Track.Cue cue : cues) {
            out.append(times(cue, '.'))
                    .append(cue.speaker() == null ? "" : "<v " + escaped(cue.speaker()) + ">")
                    .append(escaped(cue.text()))
                    .append("\n\n");
        }
        return out.toString();
    }

    /** Many players obey the overrides of ASS in any format. */
    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("{\\", "{" + WORD_JOINER + "\\");
    }

    /** Both formats want a cue to end after it starts. */
    private static String times(Track.Cue cue, char point) {
        long start = Math.round(cue.startS() * 1000);
        return clock(start, point) + " --> " + clock(Math.max(start + 1, Math.round(cue.endS() * 1000)), point) + "\n";
    }

    private static String clock(long millis, char point) {
        return String.format(
                Locale.ROOT,
                "%02d:%02d:%02d%c%03d",
                millis / 3_600_000,
                millis / 60_000 % 60,
                millis / 1000 % 60,
                point,
                millis % 1000);
    }
}
