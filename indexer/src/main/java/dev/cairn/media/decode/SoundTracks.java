package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avformat.AVStream;

/** Sorts a file's sound tracks into programmes: what is meant to be heard together, as opposed to a dub or a commentary. */
public final class SoundTracks {
    private static final int MOST_TOGETHER = 16;

    private SoundTracks() {}

    /** The stream numbers of each programme. That which a player would choose is first. */
    public static List<List<Integer>> programmes(Path file) {
        try (Container container = Container.media(file)) {
            AVStream main =
                    container.main(AVMEDIA_TYPE_AUDIO).orElseThrow(() -> Container.unreadable("it has no sound"));
            List<AVStream> left = new ArrayList<>(Stream.concat(
                            Stream.of(main),
                            container.streams(AVMEDIA_TYPE_AUDIO).stream()
                                    .filter(stream -> stream.index() != main.index()))
                    .filter(stream -> avcodec_find_decoder(stream.codecpar().codec_id()) != null)
                    .toList());
            List<List<Integer>> programmes = new ArrayList<>();
            while (!left.isEmpty()) {
                AVStream first = left.get(0);
                List<Integer> together = left.stream()
                        .filter(other -> other.index() == first.index() || areMicrophones(first, other))
                        .limit(MOST_TOGETHER)
                        .map(AVStream::index)
                        .toList();
                left.removeIf(stream -> together.contains(stream.index()));
                programmes.add(together);
            }
            // If none can be decoded, the decoder says why.
            return programmes.isEmpty() ? List.of(List.of(main.index())) : programmes;
        }
    }

    /** Cameras and recorders write each input as an uncompressed mono track. */
    private static boolean areMicrophones(AVStream one, AVStream other) {
        return isMonoPcm(one) && isMonoPcm(other) && Container.language(one).equals(Container.language(other));
    }

    private static boolean isMonoPcm(AVStream stream) {
        return stream.codecpar().ch_layout().nb_channels() == 1
                && avcodec_get_name(stream.codecpar().codec_id()).getString().startsWith("pcm_");
    }
}
