package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import dev.cairn.api.EvidenceType;
import dev.cairn.core.Texts;
import dev.cairn.media.plan.Observation;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionaryEntry;
import org.jspecify.annotations.Nullable;

/** The cues of a subtitle track or file, as plain text. */
public final class SubtitleReader {
    private static final int MOST_CUES = 50_000;
    private static final int MOST_CUE_CHARS = 4_000;
    private static final int MOST_FILE_BYTES = 32 << 20;
    private static final int ASS_FIELDS = 9;
    private static final Pattern MARKUP =
            Pattern.compile("</?(?:[biuvcs]|font|lang|ruby|rt)(?:[ .][^<>]*)?>|<\\d[\\d:.]*>|\\{\\\\[^{}]*}");
    private static final Pattern VOICE = Pattern.compile("<v(?:\\.[^ <>]*)? ([^<>]+)>");
    private static final Pattern LANGUAGE_IN_NAME = Pattern.compile("\\.([a-z]{2,3}(?:-[A-Za-z]{2,4})?)\\.\\w+$");

    /** @param garbled whether some are in an encoding that is not read */
    public record Cues(List<Observation> all, boolean garbled) {}

    private SubtitleReader() {}

    static boolean isText(AVStream stream) {
        return List.of(AV_CODEC_ID_SUBRIP, AV_CODEC_ID_WEBVTT, AV_CODEC_ID_TEXT, AV_CODEC_ID_MOV_TEXT, AV_CODEC_ID_ASS)
                .contains(stream.codecpar().codec_id());
    }

    public static Cues embedded(Path file, int number) {
        try (Container container = Container.media(file)) {
            AVStream stream = container.format().streams(number);
            AVDictionaryEntry tag = av_dict_get(stream.metadata(), "language", null, 0);
            String language = tag == null ? "und" : tag.value().getString(StandardCharsets.UTF_8);
            return cues(container, stream, 0, language.equals("und") ? null : language);
        }
    }

    /** A name such as talk.pt.srt gives the language. */
    public static Cues sidecar(Path file) {
        if (file.toFile().length() > MOST_FILE_BYTES) {
            throw Container.unreadable("it is larger than the limit of 32 MB");
        }
        try (Container container = Container.subtitles(file)) {
            Matcher language = LANGUAGE_IN_NAME.matcher(file.toString());
            // Its times count from the video's start, not from its own first cue.
            return cues(
                    container,
                    container.format().streams(0),
                    container.origin(),
                    language.find() ? language.group(1) : null);
        }
    }

    private static Cues cues(Container container, AVStream stream, double shift, @Nullable String language) {
        container.readOnly(stream);
        List<Observation> cues = new ArrayList<>();
        boolean garbled = false;
        int codec = stream.codecpar().codec_id();
        for (AVPacket packet = container.next(); packet != null; packet = container.next()) {
            byte[] bytes =
                    packet.stream_index() == stream.index() && packet.size() > 0 ? textOf(packet, codec) : new byte[0];
            String decoded = Texts.decode(bytes);
            garbled |= Texts.isGarbled(bytes, decoded);
            String marked = Texts.head(codec == AV_CODEC_ID_ASS ? dialogue(decoded) : decoded, MOST_CUE_CHARS);
            String text = plain(marked);
            if (!text.isEmpty() && !Double.isNaN(container.startOf(packet))) {
                Matcher voice = VOICE.matcher(marked);
                cues.add(new Observation(
                        EvidenceType.SUBTITLE,
                        text,
                        container.startOf(packet) + shift,
                        container.endOf(packet) + shift,
                        null,
                        Observation.Detail.speech(language, voice.find() ? voice.group(1) : null)));
            }
            if (cues.size() > MOST_CUES) {
                throw Container.unreadable("it has more than the limit of 50,000 cues");
            }
        }
        return new Cues(cues, garbled);
    }

    private static byte[] textOf(AVPacket packet, int codec) {
        byte[] bytes = new byte[Math.min(packet.size(), MOST_FILE_BYTES)];
        packet.data().get(bytes);
        if (codec != AV_CODEC_ID_MOV_TEXT) {
            return bytes;
        }
        // Its length comes before the text, and its styles after.
        int length = bytes.length < 2
                ? 0
                : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
        return length == 0 ? new byte[0] : Arrays.copyOfRange(bytes, 2, Math.min(bytes.length, 2 + length));
    }

    private static String dialogue(String assEvent) {
        String[] fields = assEvent.split(",", ASS_FIELDS);
        return fields[fields.length - 1].replaceAll("\\\\[Nnh]", " ");
    }

    private static String plain(String marked) {
        return MARKUP.matcher(marked)
                .replaceAll("")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&nbsp;", " ")
                .replace("&amp;", "&")
                .replaceAll("[\\s\\p{Cc}]+", " ")
                .strip();
    }
}
