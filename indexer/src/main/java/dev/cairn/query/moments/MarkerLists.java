package dev.cairn.query.moments;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.MomentsResult;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Moments as a proposal that a spreadsheet or an editing program imports. */
public final class MarkerLists {
    /** The frame rate of an EDL's timecodes unless another is given. */
    public static final int DEFAULT_FRAME_RATE = 25;

    private static final int MOST_EVENTS = 999;
    private static final Pattern FORMULA = Pattern.compile("^(?:\\s*[=+\\-@＝＋－＠]|[\\t\\r\\n])");

    private MarkerLists() {}

    /** RFC 4180, with a header row. A cell that a spreadsheet would run as a formula starts with an apostrophe. */
    public static String csv(MomentsResult result) {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord("root", "path", "start_s", "end_s", "score", "summary", "evidence", "missing");
            for (MomentsResult.Moment moment : result.results()) {
                String evidence = moment.evidence().stream()
                        .map(seen -> seen.type().name().toLowerCase(Locale.ROOT) + ": " + seen.value())
                        .distinct()
                        .collect(Collectors.joining(" | "));
                csv.printRecord(
                        cell(moment.root().toString()),
                        cell(moment.path()),
                        decimal(moment.startS()),
                        decimal(moment.endS()),
                        decimal(moment.score()),
                        cell(moment.summary()),
                        cell(evidence),
                        moment.missing());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public static String edl(MomentsResult result, String title) {
        return edl(result, title, DEFAULT_FRAME_RATE);
    }

    /** A CMX 3600 list that plays the moments one after another, in non-drop timecode counted from each file's start. */
    public static String edl(MomentsResult result, String title, int frameRate) {
        if (frameRate < 1 || frameRate > 100) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "An EDL's frame rate must be from 1 to 100, not %d. Give the timeline's, such as 25.", frameRate);
        }
        if (result.results().size() > MOST_EVENTS) {
            throw ErrorCode.LIMIT_EXCEEDED.failure("An EDL holds at most 999 events. Lower the limit, or export CSV.");
        }
        List<String> lines =
                new ArrayList<>(List.of("TITLE: " + Texts.head(line(title), 70), "FCM: NON-DROP FRAME", ""));
        long timeline = 0;
        int event = 0;
        for (MomentsResult.Moment moment : result.results()) {
            long in = Math.round(moment.startS() * frameRate);
            long length = Math.max(1, Math.round(moment.endS() * frameRate) - in);
            lines.add(String.format(
                    Locale.ROOT,
                    "%03d  AX       B     C        %s %s %s %s",
                    ++event,
                    timecode(in, frameRate),
                    timecode(in + length, frameRate),
                    timecode(timeline, frameRate),
                    timecode(timeline + length, frameRate)));
            lines.add("* FROM CLIP NAME: " + line(RelativePaths.name(moment.path())));
            lines.add("* SOURCE FILE: " + line(moment.root() + "/" + moment.path()));
            if (moment.missing()) {
                lines.add("* COMMENT: FILE MISSING");
            }
            lines.add("* LOC: %s YELLOW  %s".formatted(timecode(timeline, frameRate), line(moment.summary())));
            lines.add("");
            timeline += length;
        }
        return String.join("\r\n", lines) + "\r\n";
    }

    private static String cell(String text) {
        return FORMULA.matcher(text).find() ? "'" + text : text;
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }

    /** A line break in a name or a summary would start an event of its own. */
    private static String line(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
    }

    private static String timecode(long frames, int rate) {
        long seconds = frames / rate;
        return String.format(
                Locale.ROOT, "%02d:%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60, frames % rate);
    }
}
