package dev.cairn.media.subtitles;

import dev.cairn.api.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cues of an SRT, WebVTT, ASS or SSA file, told apart by their content. FFmpeg is not used here: its WebVTT reader
 * ends in silence at the first block that it does not understand.
 *
 * @param firstMalformed the first line whose cue was left out for its times; 0 if there is none
 */
public record SubtitleFile(List<Caption> captions, int firstMalformed) {
    private static final String TIME = "(?:\\d{1,4}:)?\\d{1,3}:\\d{1,2}(?:[.,]\\d{1,9})?";
    private static final Pattern CLOCK = Pattern.compile(TIME);
    private static final Pattern TIMING = Pattern.compile("(" + TIME + ")\\h*+--?>\\h*+(" + TIME + ")(?:\\h.*)?");
    private static final Pattern BAD_TIMING = Pattern.compile("-?\\d++:\\S*\\h*+-->.*");
    private static final Pattern NO_CUE = Pattern.compile("(?:WEBVTT|NOTE|STYLE|REGION)(?:\\h.*)?");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern ASS_SECTION = Pattern.compile("(?im)^\\h*+\\[(?:Script Info|Events)]\\h*+$");
    private static final List<String> ASS_FIELDS =
            List.of("layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text");

    /** Throws if the text is no subtitles at all. */
    public static SubtitleFile parse(String text) {
        // Files that were joined have a byte-order mark before each part.
        List<String> lines = text.replace("\uFEFF", "").lines().toList();
        boolean timed =
                lines.stream().anyMatch(line -> TIMING.matcher(line.strip()).matches());
        if (!timed && ASS_SECTION.matcher(text).find()) {
            return ofEvents(lines);
        }
        boolean isWebVtt = text.stripLeading().startsWith("WEBVTT");
        if (!timed && !isWebVtt && !text.isBlank()) {
            throw ErrorCode.UNREADABLE_FILE.failure(
                    "Cannot read it: it is not SRT, WebVTT, ASS or SSA. Export it again as one of these.");
        }
        return ofBlocks(lines, isWebVtt);
    }

    /** A cue runs from its times to the next cue's, since people leave empty lines within a cue, and none between two. */
    private static SubtitleFile ofBlocks(List<String> lines, boolean isWebVtt) {
        List<Caption> captions = new ArrayList<>();
        int malformed = 0;
        int at = nextTiming(lines, 0);
        while (at < lines.size()) {
            int next = nextTiming(lines, at + 1);
            Matcher times = TIMING.matcher(lines.get(at).strip());
            if (times.matches()) {
                String text = textOf(lines.subList(at + 1, next), isWebVtt, next < lines.size());
                captions.add(new Caption(seconds(times.group(1)), seconds(times.group(2)), CueMarkup.ofTagged(text)));
            } else if (malformed == 0) {
                malformed = at + 1;
            }
            at = next;
        }
        return new SubtitleFile(captions, malformed);
    }

    private static int nextTiming(List<String> lines, int from) {
        int at = from;
        while (at < lines.size()
                && !TIMING.matcher(lines.get(at).strip()).matches()
                && !BAD_TIMING.matcher(lines.get(at).strip()).matches()) {
            at++;
        }
        return at;
    }

    /** Without comments, and without the next cue's number or identifier. */
    private static String textOf(List<String> lines, boolean isWebVtt, boolean cueFollows) {
        int end = lines.size();
        if (cueFollows && end > 1) {
            boolean apart = lines.get(end - 2).isBlank();
            end -= NUMBER.matcher(lines.get(end - 1).strip()).matches() || (isWebVtt && apart) ? 1 : 0;
        }
        for (int i = 1; isWebVtt && i < end; i++) {
            if (lines.get(i - 1).isBlank() && NO_CUE.matcher(lines.get(i)).matches()) {
                end = i;
            }
        }
        return String.join("\n", lines.subList(0, end));
    }

    private static SubtitleFile ofEvents(List<String> lines) {
        List<Caption> captions = new ArrayList<>();
        List<String> fields = ASS_FIELDS;
        int malformed = 0;
        for (int i = 0; i < lines.size(); i++) {
            String[] entry = lines.get(i).split(":", 2);
            String key = entry.length < 2 ? "" : entry[0].strip();
            if (key.equalsIgnoreCase("Format")) {
                List<String> named = List.of(entry[1].toLowerCase(Locale.ROOT)
                        .replace("actor", "name")
                        .strip()
                        .split("\\h*,\\h*", -1));
                // The styles have such a line too.
                fields = named.containsAll(List.of("start", "end", "text")) ? named : fields;
            } else if (key.equalsIgnoreCase("Dialogue")) {
                Event event = new Event(fields, List.of(entry[1].split(",", fields.size())));
                if (event.isWhole()) {
                    captions.add(event.caption());
                } else if (malformed == 0) {
                    malformed = i + 1;
                }
            }
        }
        return new SubtitleFile(captions, malformed);
    }

    private record Event(List<String> fields, List<String> values) {
        boolean isWhole() {
            return values.size() == fields.size()
                    && CLOCK.matcher(get("start")).matches()
                    && CLOCK.matcher(get("end")).matches();
        }

        Caption caption() {
            return new Caption(seconds(get("start")), seconds(get("end")), CueMarkup.ofAss(get("name"), get("text")));
        }

        private String get(String field) {
            return fields.contains(field) ? values.get(fields.indexOf(field)).strip() : "";
        }
    }

    private static double seconds(String clock) {
        double seconds = 0;
        for (String part : clock.replace(',', '.').split(":", -1)) {
            seconds = seconds * 60 + Double.parseDouble(part);
        }
        return Math.round(seconds * 1000) / 1000.0;
    }
}
