package dev.cairn.media.subtitles;

import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Takes the markup out of a cue's text, and keeps the voices that it names. */
public final class CueMarkup {
    private static final int MOST_CHARS = 16_000;
    private static final Pattern VOICE = Pattern.compile("(?i)<v(?:\\.[^\\s<>]*+)?(?:[ \\t]([^<>\\n]*+))?>|</v>");
    private static final Pattern TAG = Pattern.compile("(?i)<rt>[^<>]*+(?:</rt>)?"
            + "|</?(?:[biucs]|em|strong|ruby|rt)(?:\\.[^\\s<>]*+)?>|</?(?:font|lang|span)(?:[ .][^<>]*+)?>"
            + "|<\\d++:[\\d:.]++>|\\{\\\\[^{}]*+}");
    private static final Pattern BREAK = Pattern.compile("(?i)\\n|<br ?/?>");
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32};");
    private static final Pattern OVERRIDE = Pattern.compile("(?<!\\\\)\\{[^{}]*+}");
    private static final Pattern DRAWING = Pattern.compile("\\\\p(\\d)");
    private static final Pattern ASS_BREAK = Pattern.compile("\\\\[Nn]");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cc}\\p{Z}]+");
    /** Marks of direction and of line breaking, which would split a word for search. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060\\uFEFF]");

    private CueMarkup() {}

    /** The text of SRT, WebVTT or an MP4 track. */
    public static List<Caption.Line> ofTagged(String cue) {
        String marked = Texts.head(cue, MOST_CHARS);
        List<Caption.Line> lines = new ArrayList<>();
        Matcher voice = VOICE.matcher(marked);
        String speaker = null;
        int from = 0;
        while (voice.find()) {
            addTagged(marked.substring(from, voice.start()), speaker, lines);
            speaker = voice.group(1) == null ? null : name(unescaped(voice.group(1)));
            from = voice.end();
        }
        addTagged(marked.substring(from), speaker, lines);
        return lines;
    }

    /** The Name and Text fields of an ASS or SSA event. */
    public static List<Caption.Line> ofAss(String name, String event) {
        String marked = Texts.head(event, MOST_CHARS);
        StringBuilder shown = new StringBuilder();
        Matcher override = OVERRIDE.matcher(marked);
        boolean draws = false;
        int from = 0;
        while (override.find()) {
            shown.append(draws ? "" : marked.substring(from, override.start()));
            for (Matcher mode = DRAWING.matcher(override.group()); mode.find(); ) {
                draws = !mode.group(1).equals("0");
            }
            from = override.end();
        }
        shown.append(draws ? "" : marked.substring(from));
        // Sub Station Alpha wrote NTP where no name was given.
        String speaker = name.strip().equals("NTP") ? null : name(name);
        List<Caption.Line> lines = new ArrayList<>();
        ASS_BREAK
                .splitAsStream(shown)
                .forEach(
                        line -> add(line.replace("\\h", " ").replace("\\{", "{").replace("\\}", "}"), speaker, lines));
        return lines;
    }

    private static void addTagged(String marked, @Nullable String speaker, List<Caption.Line> lines) {
        BREAK.splitAsStream(TAG.matcher(marked).replaceAll("")).forEach(line -> add(unescaped(line), speaker, lines));
    }

    private static void add(String line, @Nullable String speaker, List<Caption.Line> lines) {
        String text = plain(line);
        if (!text.isEmpty()) {
            lines.add(new Caption.Line(speaker, text));
        }
    }

    private static @Nullable String name(String written) {
        String name = plain(written);
        return name.isEmpty() ? null : name;
    }

    /** HTML also knows entities without a semicolon, which would spoil "a&copy=1". */
    private static String unescaped(String text) {
        return ENTITY.matcher(text)
                .replaceAll(entity -> Matcher.quoteReplacement(Parser.unescapeEntities(entity.group(), true)));
    }

    private static String plain(String text) {
        return SPACE.matcher(INVISIBLE.matcher(text).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }
}
