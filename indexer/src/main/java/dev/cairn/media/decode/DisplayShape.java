package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.IntPointer;

/**
 * How a stream's pictures are meant to be shown.
 *
 * @param width in square pixels, before turning
 * @param quarterTurns clockwise
 */
record DisplayShape(int width, int height, int quarterTurns) {
    static DisplayShape of(Container container, AVStream stream) {
        AVCodecParameters coded = stream.codecpar();
        double aspect = av_q2d(av_guess_sample_aspect_ratio(container.format(), stream, null));
        int width = aspect > 0.1 && aspect < 10 ? (int) Math.round(coded.width() * aspect) : coded.width();
        AVPacketSideData matrix =
                av_packet_side_data_get(coded.coded_side_data(), coded.nb_coded_side_data(), AV_PKT_DATA_DISPLAYMATRIX);
        double anticlockwise = matrix == null ? 0 : av_display_rotation_get(new IntPointer(matrix.data()));
        return new DisplayShape(width, coded.height(), Math.floorMod(Math.round(-anticlockwise / 90), 4));
    }

    boolean isSideways() {
        return quarterTurns % 2 == 1;
    }
}
