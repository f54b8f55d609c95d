package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avformat.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVFrameSideData;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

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
        return new DisplayShape(width, coded.height(), quarterTurns(matrix == null ? null : matrix.data()));
    }

    /** Of a photograph, whose decoder gives its EXIF orientation with the frame. */
    static DisplayShape of(AVFrame frame) {
        AVFrameSideData matrix = av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX);
        return new DisplayShape(frame.width(), frame.height(), quarterTurns(matrix == null ? null : matrix.data()));
    }

    private static int quarterTurns(@Nullable BytePointer matrix) {
        return matrix == null ? 0 : Math.floorMod(Math.round(-av_display_rotation_get(new IntPointer(matrix)) / 90), 4);
    }

    boolean isSideways() {
        return quarterTurns % 2 == 1;
    }

    /** Upright, in square pixels, and no longer on either side than the limit. */
    BufferedImage show(AVFrame frame, int longestSide) {
        double scale = Math.min(1, (double) longestSide / Math.max(width, height));
        int columns = Math.max(1, (int) Math.round(width * scale));
        int rows = Math.max(1, (int) Math.round(height * scale));
        try (Scaler scaler = new Scaler(columns, rows)) {
            return turned(scaler.scale(frame), columns, rows);
        }
    }

    private BufferedImage turned(byte[] pixels, int columns, int rows) {
        BufferedImage image = isSideways()
                ? new BufferedImage(rows, columns, BufferedImage.TYPE_3BYTE_BGR)
                : new BufferedImage(columns, rows, BufferedImage.TYPE_3BYTE_BGR);
        byte[] out = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        if (quarterTurns == 0) {
            System.arraycopy(pixels, 0, out, 0, pixels.length);
            return image;
        }
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                int to = switch (quarterTurns) {
                    case 1 -> x * rows + (rows - 1 - y);
                    case 2 -> (rows - y) * columns - 1 - x;
                    default -> (columns - 1 - x) * rows + y;
                };
                System.arraycopy(pixels, (y * columns + x) * 3, out, to * 3, 3);
            }
        }
        return image;
    }
}
