package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import dev.cairn.api.TimeRange;
import dev.cairn.media.plan.MediaInfo;
import dev.cairn.media.plan.Probe;
import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;

/** Finds what a file holds, and how much of that is really there. */
public final class Prober {
    private static final double MOST_SECONDS = 7 * 24 * 3600;
    private static final double TAIL_SECONDS = 10;
    private static final double TOLERANCE_SECONDS = 1;

    private Prober() {}

    public static Probe probe(Path file) {
        try (Container container = Container.media(file)) {
            Optional<AVStream> video = container.main(AVMEDIA_TYPE_VIDEO);
            Optional<AVStream> audio = container.main(AVMEDIA_TYPE_AUDIO);
            AVStream main =
                    video.or(() -> audio).orElseThrow(() -> Container.unreadable("it has neither picture nor sound"));
            boolean stated = container.format().duration() > 0
                    && container.format().duration_estimation_method() != AVFMT_DURATION_FROM_BITRATE;
            double declared = stated ? (double) container.format().duration() / AV_TIME_BASE : 0;
            double end = declared > TAIL_SECONDS && container.seek(main, declared - TAIL_SECONDS)
                    ? lastPacket(container)
                    : 0;
            if (end <= 0) {
                try (Container whole = Container.media(file)) {
                    end = lastPacket(whole);
                }
            }
            if (end <= 0 || end > MOST_SECONDS) {
                throw Container.unreadable(
                        end <= 0 ? "it ends before its first frame" : "it runs for more than the limit of seven days");
            }
            // Some formats count a late start into their duration.
            boolean truncated = end + Math.max(0, container.origin()) < declared - TOLERANCE_SECONDS;
            double duration = stated && Math.abs(end - declared) <= TOLERANCE_SECONDS ? declared : end;
            MediaInfo.Picture picture =
                    video.map(stream -> picture(container, stream)).orElse(null);
            MediaInfo info = new MediaInfo(
                    Math.floor(duration * 1000) / 1000,
                    picture,
                    audio.map(Prober::codec).orElse(null),
                    container.streams(AVMEDIA_TYPE_SUBTITLE).stream()
                            .filter(SubtitleReader::isText)
                            .map(AVStream::index)
                            .toList(),
                    new FootageReader(file, container).read(duration, picture));
            return new Probe(info, truncated ? truncation(end, declared) : null);
        }
    }

    private static String truncation(double end, double declared) {
        return "It is truncated: it ends at %s of %s, and only that much was analysed. Copy or export it again."
                .formatted(TimeRange.clock(end), TimeRange.clock(declared));
    }

    private static double lastPacket(Container container) {
        double end = 0;
        for (AVPacket packet = container.next(); packet != null; packet = container.next()) {
            double reached = container.endOf(packet);
            end = reached > end ? reached : end;
        }
        return end;
    }

    private static MediaInfo.Picture picture(Container container, AVStream stream) {
        DisplayShape display = DisplayShape.of(container, stream);
        double rate = av_q2d(stream.avg_frame_rate().num() > 0 ? stream.avg_frame_rate() : stream.r_frame_rate());
        return new MediaInfo.Picture(
                codec(stream),
                display.isSideways() ? display.height() : display.width(),
                display.isSideways() ? display.width() : display.height(),
                Double.isFinite(rate) ? Math.round(rate * 1000) / 1000.0 : 0);
    }

    private static String codec(AVStream stream) {
        return avcodec_get_name(stream.codecpar().codec_id()).getString();
    }
}
