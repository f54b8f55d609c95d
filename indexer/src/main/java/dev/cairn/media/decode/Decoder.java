package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** The frames of one stream, in order and with their times. Damaged packets are passed over. */
final class Decoder implements AutoCloseable {
    /** Twice 8K. */
    private static final long MOST_PIXELS = 2L * 7680 * 4320;

    private static final int[] SEEK_MARGINS = {0, 3, 20, 120};

    private final Supplier<Container> opener;
    private final Function<Container, Optional<AVStream>> choice;
    private final AVCodecContext codec;
    private Container container;
    private AVStream stream;
    private Predicate<AVPacket> wanted = packet -> true;
    private boolean draining;
    private boolean moved;
    private double time;
    private double following;
    private int damaged;
    private boolean justSought;

    /** Of the main stream of a type. */
    Decoder(Path file, int type, int threads) {
        this(file, opened -> opened.main(type), threads);
    }

    Decoder(Path file, Function<Container, Optional<AVStream>> choice, int threads) {
        this(() -> Container.media(file), choice, threads);
    }

    Decoder(Supplier<Container> opener, Function<Container, Optional<AVStream>> choice, int threads) {
        this.opener = opener;
        this.choice = choice;
        container = opener.get();
        try {
            stream = select();
            codec = open(stream, threads);
        } catch (RuntimeException e) {
            container.close();
            throw e;
        }
    }

    private AVStream select() {
        AVStream chosen = choice.apply(container).orElseThrow(() -> Container.unreadable("it has no such track"));
        container.readOnly(chosen);
        return chosen;
    }

    private static AVCodecContext open(AVStream stream, int threads) {
        AVCodec found = avcodec_find_decoder(stream.codecpar().codec_id());
        AVCodecContext context = avcodec_alloc_context3(found);
        avcodec_parameters_to_context(context, stream.codecpar());
        context.pkt_timebase(stream.time_base()).thread_count(threads).max_pixels(MOST_PIXELS);
        if (found == null || avcodec_open2(context, found, (AVDictionary) null) < 0) {
            avcodec_free_context(context);
            throw Container.unreadable("its %s track cannot be decoded, or its pictures have over 66 megapixels"
                    .formatted(avcodec_get_name(stream.codecpar().codec_id()).getString()));
        }
        return context;
    }

    Container container() {
        return container;
    }

    AVStream stream() {
        return stream;
    }

    /** One of FFmpeg's AVDISCARD levels. */
    void skipFrames(int level) {
        codec.skip_frame(level);
    }

    /** Only packets that pass are decoded. */
    void filter(Predicate<AVPacket> filter) {
        wanted = filter;
    }

    /** The time of the frame that was read last. */
    double time() {
        return time;
    }

    /** How many packets were damaged. */
    int damaged() {
        return damaged;
    }

    /** Reads a frame at or before a time, or else the stream's first. False if the stream has none. */
    boolean seek(double seconds, AVFrame frame) {
        for (int margin : SEEK_MARGINS) {
            if (seconds - margin > 0 && container.seek(stream, seconds - margin)) {
                restart(seconds - margin);
                if (next(frame) && time <= seconds) {
                    return true;
                }
            }
        }
        if (moved) {
            // The one way back to the start that every format supports.
            Container reopened = opener.get();
            container.close();
            container = reopened;
            stream = select();
            restart(0);
        }
        return next(frame);
    }

    private void restart(double seconds) {
        avcodec_flush_buffers(codec);
        draining = false;
        following = seconds;
        justSought = seconds > 0;
    }

    /** False at the end. */
    boolean next(AVFrame frame) {
        moved = true;
        while (avcodec_receive_frame(codec, frame) < 0) {
            if (draining) {
                return false;
            }
            feed();
        }
        double stamped = container.seconds(stream, frame.best_effort_timestamp());
        time = Double.isNaN(stamped) ? following : stamped;
        following = time + Math.max(1, frame.duration()) * av_q2d(stream.time_base());
        return true;
    }

    private void feed() {
        AVPacket packet = container.next();
        while (packet != null && (packet.stream_index() != stream.index() || !wanted.test(packet))) {
            packet = container.next();
        }
        draining = packet == null;
        // In an MPEG programme stream, a seek lands within a packet.
        if (avcodec_send_packet(codec, packet) < 0 && !draining && !justSought) {
            damaged++;
        }
        justSought = false;
    }

    @Override
    public void close() {
        avcodec_free_context(codec);
        container.close();
    }
}
