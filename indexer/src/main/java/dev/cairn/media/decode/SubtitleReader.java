package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;

import dev.cairn.api.CairnException;
import dev.cairn.core.Texts;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.subtitles.Caption;
import dev.cairn.media.subtitles.Captions;
import dev.cairn.media.subtitles.CueMarkup;
import dev.cairn.media.subtitles.SubtitleFile;
import dev.cairn.media.subtitles.SubtitleName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;

/** The cues of a subtitle track or file, as plain text. */
public final class SubtitleReader {
    private static final int MOST_CUES = 50_000;
    private static final int MOST_FILE_BYTES = 32 << 20;

    /** In a track, an ASS event is: order, layer, style, name, three margins, effect, text. */
    private static final int ASS_FIELDS = 9;

    private static final int ASS_NAME = 3;

    /**
     * @param garbled whether some are in an encoding that is not read
     * @param firstMalformed as in {@link SubtitleFile}
     */
    public record Cues(List<Observation> all, boolean garbled, int firstMalformed) {}

    private SubtitleReader() {}

    static boolean isText(AVStream stream) {
        return List.of(AV_CODEC_ID_SUBRIP, AV_CODEC_ID_WEBVTT, AV_CODEC_ID_TEXT, AV_CODEC_ID_MOV_TEXT, AV_CODEC_ID_ASS)
                .contains(stream.codecpar().codec_id());
    }

    public static Cues embedded(Path file, int number) {
        try (Container container = Container.media(file)) {
            AVStream stream = container.format().streams(number);
            container.readOnly(stream);
            int codec = stream.codecpar().codec_id();
            List<Caption> captions = new ArrayList<>();
            boolean garbled = false;
            for (AVPacket packet = container.next(); packet != null; packet = container.next()) {
                if (packet.stream_index() == number && packet.size() > 0 && !Double.isNaN(container.startOf(packet))) {
                    byte[] bytes = textOf(packet, codec);
                    String text = Texts.decode(bytes);
                    garbled |= Texts.isGarbled(bytes, text);
                    if (!text.isBlank()) {
                        captions.add(
                                new Caption(container.startOf(packet), container.endOf(packet), linesOf(text, codec)));
                        requireFew(captions);
                    }
                }
            }
            return new Cues(
                    Captions.evidence(captions, Container.language(stream).orElse(null)), garbled, 0);
        }
    }

    /** A name such as talk.pt.srt gives the language. */
    public static Cues sidecar(Path file) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_FILE_BYTES + 1);
        } catch (IOException e) {
            throw Container.unreadable(CairnException.describe(e));
        }
        if (bytes.length > MOST_FILE_BYTES) {
            throw Container.unreadable("it is larger than the limit of 32 MB");
        }
        String text = Texts.decode(bytes);
        SubtitleFile parsed = SubtitleFile.parse(text);
        requireFew(parsed.captions());
        String language = SubtitleName.of(String.valueOf(file.getFileName())).language();
        return new Cues(
                Captions.evidence(parsed.captions(), language), Texts.isGarbled(bytes, text), parsed.firstMalformed());
    }

    private static void requireFew(List<Caption> captions) {
        if (captions.size() > MOST_CUES) {
            throw Container.unreadable("it has more than the limit of 50,000 cues");
        }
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

    private static List<Caption.Line> linesOf(String text, int codec) {
        if (codec != AV_CODEC_ID_ASS) {
            return CueMarkup.ofTagged(text);
        }
        String[] fields = text.split(",", ASS_FIELDS);
        return CueMarkup.ofAss(fields.length == ASS_FIELDS ? fields[ASS_NAME] : "", fields[fields.length - 1]);
    }
}
