package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.format.transcript.LanguageTags;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** An open file's streams and packets. */
final class Container implements AutoCloseable {
    /** Formats that hold their own media. A playlist or a script under a video's name would open other files. */
    private static final String MEDIA =
            "mov,matroska,avi,mxf,wav,w64,mp3,flac,ogg,aac,aiff,caf,mpegts,mpeg,mpegvideo,flv,asf,dv";

    private static final String PICTURES = "image2,jpeg_pipe,png_pipe,apng,webp_pipe,bmp_pipe,tiff_pipe,gif,gif_pipe";

    private final AVFormatContext format = new AVFormatContext(null);
    private final AVPacket packet;
    private final double origin;

    private Container(Path file, boolean picture) {
        av_log_set_level(AV_LOG_QUIET);
        AVDictionary options = new AVDictionary(null);
        av_dict_set(options, "protocol_whitelist", "file", 0);
        av_dict_set(options, "format_whitelist", picture ? PICTURES : MEDIA, 0);
        // A "%d" in a picture's name would stand for other files.
        av_dict_set(options, "pattern_type", "none", 0);
        int status;
        try (BytePointer url = new BytePointer("file:" + file, StandardCharsets.UTF_8)) {
            status = avformat_open_input(format, url, null, options);
        } finally {
            av_dict_free(options);
        }
        if (status < 0) {
            String expected = picture
                    ? "a JPEG, PNG, WebP, GIF, BMP or TIFF picture"
                    : "audio or video; playlists are not followed";
            throw unreadable("it is damaged, incomplete or not %s (FFmpeg: %s)".formatted(expected, explain(status)));
        }
        // Streams whose parameters stay unknown are refused by their decoders; the others are still worth reading.
        // A picture would be decoded for this, whatever its size.
        if (!picture) {
            avformat_find_stream_info(format, (AVDictionary) null);
        }
        origin = format.start_time() == AV_NOPTS_VALUE ? 0 : (double) format.start_time() / AV_TIME_BASE;
        packet = av_packet_alloc();
    }

    static Container media(Path file) {
        return new Container(file, false);
    }

    static Container picture(Path file) {
        return new Container(file, true);
    }

    /** The language that a stream is tagged with. */
    static Optional<String> language(AVStream stream) {
        return Optional.ofNullable(av_dict_get(stream.metadata(), "language", null, 0))
                .flatMap(tag -> LanguageTags.parse(tag.value().getString(StandardCharsets.UTF_8)));
    }

    static CairnException unreadable(String cause) {
        return ErrorCode.UNREADABLE_FILE.failure("Cannot read it: %s. Copy or export it again.", cause);
    }

    private static String explain(int status) {
        byte[] text = new byte[256];
        av_strerror(status, text, text.length);
        return new String(text, StandardCharsets.UTF_8).trim();
    }

    AVFormatContext format() {
        return format;
    }

    /** Where the file's start lies on its own clock. */
    double origin() {
        return origin;
    }

    List<AVStream> streams(int type) {
        return IntStream.range(0, format.nb_streams())
                .mapToObj(format::streams)
                .filter(stream -> stream.codecpar().codec_type() == type)
                .filter(stream -> (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
                .toList();
    }

    /** The stream of a type that a player would choose. */
    Optional<AVStream> main(int type) {
        List<AVStream> streams = streams(type);
        return streams.stream()
                .filter(stream -> (stream.disposition() & AV_DISPOSITION_DEFAULT) != 0)
                .findFirst()
                .or(() -> streams.stream().findFirst());
    }

    /** Lets the demuxer skip the other streams' bytes. */
    void readOnly(AVStream wanted) {
        for (int i = 0; i < format.nb_streams(); i++) {
            format.streams(i).discard(i == wanted.index() ? AVDISCARD_DEFAULT : AVDISCARD_ALL);
        }
    }

    /** Valid until the next call; null at the end, or where the file breaks off. */
    @Nullable
    AVPacket next() {
        av_packet_unref(packet);
        return av_read_frame(format, packet) < 0 ? null : packet;
    }

    /** Asks for the last key frame up to a time. Not every format obeys, so callers look at what comes. */
    boolean seek(AVStream stream, double seconds) {
        long stamp = Math.round((seconds + origin) / av_q2d(stream.time_base()));
        return av_seek_frame(format, stream.index(), stamp, AVSEEK_FLAG_BACKWARD) >= 0;
    }

    /** NaN for a missing timestamp. */
    double seconds(AVStream stream, long stamp) {
        return stamp == AV_NOPTS_VALUE ? Double.NaN : stamp * av_q2d(stream.time_base()) - origin;
    }

    double startOf(AVPacket read) {
        return seconds(format.streams(read.stream_index()), read.pts() == AV_NOPTS_VALUE ? read.dts() : read.pts());
    }

    double endOf(AVPacket read) {
        return startOf(read)
                + read.duration() * av_q2d(format.streams(read.stream_index()).time_base());
    }

    @Override
    public void close() {
        av_packet_free(packet);
        avformat_close_input(format);
    }
}
