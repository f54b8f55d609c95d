package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import dev.cairn.api.Timecode;
import dev.cairn.media.plan.MediaInfo;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.jspecify.annotations.Nullable;

/** Reads a file's exact frame rate, its timecode and its reel. */
final class FootageReader {
    private static final List<FrameRate> USUAL_RATES = Stream.of(
                    "23.976", "24", "25", "29.97", "30", "48", "50", "59.94", "60", "100", "119.88", "120", "240")
            .map(FrameRate::parse)
            .toList();

    /** How far the average of a phone's uneven frames strays from the rate that it was set to. */
    private static final double UNEVENNESS = 0.03;

    private static final int GROUP_OF_PICTURES = 0x1B8;
    private static final int HEADER_BYTES = 4096;
    private static final int PACKETS_TO_FIRST_GROUP = 200;

    private final Path file;
    private final Container container;

    FootageReader(Path file, Container container) {
        this.file = file;
        this.container = container;
    }

    Footage read(double duration, MediaInfo.@Nullable Picture shown) {
        AVStream video = container.main(AVMEDIA_TYPE_VIDEO).orElse(null);
        FrameRate rate = video == null ? null : rateOf(video);
        String label = tag("timecode")
                .or(() -> Optional.ofNullable(video).flatMap(this::groupLabel))
                .orElse("");
        if (rate != null && rate.nominal() % 30 == 0 && label.contains(";")) {
            // Only NTSC drops frames, whatever a phone's frames average.
            rate = FrameRate.ntsc(rate.nominal());
        }
        return new Footage(
                duration,
                video == null || shown == null || rate == null ? null : picture(video, shown, rate, duration),
                sound(),
                timecode(label, rate).orElse(null),
                tag("reel_name").orElse(null),
                false);
    }

    private Footage.Picture picture(AVStream video, MediaInfo.Picture shown, FrameRate rate, double duration) {
        double first = container.seconds(video, video.start_time());
        double start = first > 0 && first < duration ? first : 0;
        // Where the length is a guess from the last timestamps, the packets that were read know better.
        boolean stated = video.duration() > 0 && video.nb_frames() > 0;
        double end = stated ? Math.min(duration, start + video.duration() * av_q2d(video.time_base())) : duration;
        return new Footage.Picture(shown.width(), shown.height(), rate, start, end);
    }

    private Footage.@Nullable Sound sound() {
        List<AVStream> tracks = container.streams(AVMEDIA_TYPE_AUDIO);
        int channels = tracks.stream()
                .mapToInt(track -> Math.max(1, track.codecpar().ch_layout().nb_channels()))
                .sum();
        return tracks.isEmpty()
                ? null
                : new Footage.Sound(
                        tracks.size(), channels, tracks.get(0).codecpar().sample_rate());
    }

    /** For uneven frames, the rate at which an editing program would play them. */
    private static @Nullable FrameRate rateOf(AVStream video) {
        Optional<FrameRate> base = rate(video.r_frame_rate());
        FrameRate average = rate(video.avg_frame_rate()).or(() -> base).orElse(null);
        if (average == null || USUAL_RATES.contains(average)) {
            return average == null ? Footage.USUAL_RATE : average;
        }
        Optional<FrameRate> usualBase = base.filter(USUAL_RATES::contains);
        return usualBase
                .filter(rate -> distance(rate, average) < UNEVENNESS)
                .or(() -> USUAL_RATES.stream()
                        .filter(rate -> distance(rate, average) < UNEVENNESS)
                        .min(Comparator.comparingDouble(rate -> distance(rate, average))))
                .or(() -> usualBase.filter(rate -> !average.standard()))
                .orElse(average);
    }

    private static double distance(FrameRate one, FrameRate other) {
        return Math.abs(one.perSecond() / other.perSecond() - 1);
    }

    private static Optional<FrameRate> rate(AVRational stated) {
        double value = av_q2d(stated);
        return value > 0 && value <= 1000 ? Optional.of(FrameRate.near(value)) : Optional.empty();
    }

    private Optional<Timecode> timecode(String label, @Nullable FrameRate rate) {
        // A timecode track may count at 25 for a picture at 50.
        Optional<FrameRate> counted = container.streams(AVMEDIA_TYPE_DATA).stream()
                .filter(track -> tag(track.metadata(), "timecode").isPresent())
                .findFirst()
                .flatMap(track -> rate(track.avg_frame_rate()))
                .filter(own -> rate == null || own.nominal() != rate.nominal())
                .or(() -> Optional.ofNullable(rate));
        return counted.flatMap(own -> Timecode.parse(label, own))
                .map(start -> rate == null ? start : start.at(rate))
                .or(() -> rate == null ? samplesSinceMidnight() : Optional.empty());
    }

    /** Broadcast WAV. */
    private Optional<Timecode> samplesSinceMidnight() {
        Footage.Sound sound = sound();
        return sound == null || sound.sampleRate() < 1
                ? Optional.empty()
                : tag("time_reference")
                        .filter(samples -> samples.matches("\\d{1,12}"))
                        .map(samples ->
                                new Timecode(Long.parseLong(samples), FrameRate.whole(sound.sampleRate()), false));
    }

    /** MPEG-1 and MPEG-2 keep the timecode in the header of each group of pictures. */
    private Optional<String> groupLabel(AVStream video) {
        int codec = video.codecpar().codec_id();
        if (codec != AV_CODEC_ID_MPEG1VIDEO && codec != AV_CODEC_ID_MPEG2VIDEO) {
            return Optional.empty();
        }
        try (Container start = Container.media(file)) {
            AVPacket packet = start.next();
            for (int read = 0; packet != null && read < PACKETS_TO_FIRST_GROUP; read++, packet = start.next()) {
                if (packet.stream_index() == video.index() && packet.size() > 0) {
                    byte[] head = new byte[Math.min(packet.size(), HEADER_BYTES)];
                    packet.data().get(head);
                    return groupLabel(ByteBuffer.wrap(head));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> groupLabel(ByteBuffer bytes) {
        for (int at = 0; at + 2 * Integer.BYTES <= bytes.limit(); at++) {
            if (bytes.getInt(at) == GROUP_OF_PICTURES) {
                int bits = bytes.getInt(at + Integer.BYTES);
                return Optional.of(String.format(
                        Locale.ROOT,
                        "%02d:%02d:%02d%s%02d",
                        (bits >>> 26) & 31,
                        (bits >>> 20) & 63,
                        (bits >>> 13) & 63,
                        bits < 0 ? ";" : ":",
                        (bits >>> 7) & 63));
            }
        }
        return Optional.empty();
    }

    /** Of the picture, the file, a timecode track or the sound, whichever has it first. */
    private Optional<String> tag(String name) {
        return Stream.of(
                        container.main(AVMEDIA_TYPE_VIDEO).stream().map(AVStream::metadata),
                        Stream.<AVDictionary>ofNullable(container.format().metadata()),
                        container.streams(AVMEDIA_TYPE_DATA).stream().map(AVStream::metadata),
                        container.streams(AVMEDIA_TYPE_AUDIO).stream().map(AVStream::metadata))
                .flatMap(all -> all)
                .flatMap(tags -> tag(tags, name).stream())
                .findFirst();
    }

    private static Optional<String> tag(@Nullable AVDictionary tags, String name) {
        return Optional.ofNullable(tags)
                .map(present -> av_dict_get(present, name, null, 0))
                .map(entry -> entry.value().getString(StandardCharsets.UTF_8).strip())
                .filter(value -> !value.isEmpty());
    }
}
