package dev.cairn.server.export;

import dev.cairn.api.ErrorCode;
import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import dev.cairn.api.Timecode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Final Cut Pro 7's XML, which Premiere and Resolve import. Track 0 is the picture, and each other a channel of sound. */
final class Xmeml {
    private final Stringout timeline;
    private final Map<Source, String> files = new HashMap<>();

    private Xmeml(Stringout timeline) {
        this.timeline = timeline;
    }

    static String write(Stringout timeline) {
        if (!timeline.rate().standard()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Premiere's XML holds whole and NTSC frame rates, not %s. Give --fps such as 25 or 29.97, or export otio.",
                    timeline.rate());
        }
        return new Xmeml(timeline).document();
    }

    private String document() {
        XmlElement root = new XmlElement("xmeml").attribute("version", 4);
        XmlElement sequence = root.add("sequence")
                .attribute("id", "sequence-1")
                .put("name", timeline.title())
                .put("duration", timeline.frames());
        addRate(sequence, timeline.rate());
        addTimecode(sequence, timeline.start());
        XmlElement media = sequence.add("media");
        XmlElement video = media.add("video");
        addPicture(video.add("format"), timeline.picture(), timeline.rate());
        addTrack(video, 0);
        XmlElement audio = media.add("audio");
        int channels =
                timeline.sources().stream().mapToInt(Source::channels).max().orElse(0);
        IntStream.rangeClosed(1, channels).forEach(track -> addTrack(audio, track));
        return root.document();
    }

    private void addTrack(XmlElement parent, int track) {
        XmlElement element = parent.add("track");
        for (int number = 0; number < timeline.clips().size(); number++) {
            if (tracksOf(timeline.clips().get(number)).contains(track)) {
                addClip(element, number, track);
            }
        }
    }

    /** Premiere and Resolve count a clip's points in the timeline's frames, whatever the rate of its file. */
    private void addClip(XmlElement parent, int number, int track) {
        Clip clip = timeline.clips().get(number);
        Source source = clip.source();
        long in = timeline.conformed(clip.cut().in(), source);
        long out = in + clip.placed().length();
        XmlElement item = parent.add("clipitem")
                .attribute("id", itemId(number, track))
                .put("name", source.name())
                .put("enabled", "TRUE")
                .put("duration", Math.max(out, timeline.conformed(source.frames(), source)));
        addRate(item, timeline.rate());
        item.put("start", clip.placed().in())
                .put("end", clip.placed().out())
                .put("in", in)
                .put("out", out);
        addFile(item, source);
        if (track > 0) {
            item.add("sourcetrack").put("mediatype", "audio").put("trackindex", track);
        }
        List<Integer> tracks = tracksOf(clip);
        if (track == tracks.get(0)) {
            item.add("marker")
                    .put("name", clip.marker().name())
                    .put("comment", clip.marker().evidence())
                    .put("in", in + timeline.markerOffset(clip))
                    .put("out", -1);
        }
        if (tracks.size() > 1) {
            tracks.forEach(linked -> addLink(item, number, linked));
        }
    }

    private void addLink(XmlElement item, int number, int track) {
        long place = timeline.clips().stream()
                .limit(number + 1L)
                .filter(clip -> tracksOf(clip).contains(track))
                .count();
        item.add("link")
                .put("linkclipref", itemId(number, track))
                .put("mediatype", track == 0 ? "video" : "audio")
                .put("trackindex", Math.max(1, track))
                .put("clipindex", place);
    }

    /** A file is described where it first appears, and named by its id after that. */
    private void addFile(XmlElement item, Source source) {
        boolean described = files.containsKey(source);
        files.putIfAbsent(source, "file-" + (files.size() + 1));
        XmlElement file = item.add("file").attribute("id", String.valueOf(files.get(source)));
        if (described) {
            return;
        }
        FrameRate rate = source.rate().standard() ? source.rate() : timeline.rate();
        file.put("name", source.name()).put("pathurl", source.url().replaceFirst("^file://", "file://localhost"));
        addRate(file, rate);
        file.put("duration", rate.frames(source.rate().seconds(source.frames())));
        XmlElement timecode = addTimecode(file, source.start().at(rate));
        Footage footage = source.footage();
        if (footage.reel() != null) {
            timecode.add("reel").put("name", footage.reel());
        }
        XmlElement media = file.add("media");
        if (footage.picture() != null) {
            addPicture(media.add("video"), footage.picture(), rate);
        }
        if (footage.sound() != null) {
            XmlElement audio = media.add("audio");
            audio.add("samplecharacteristics").put("samplerate", footage.sound().sampleRate());
            audio.put("channelcount", source.channels());
        }
    }

    private static void addPicture(XmlElement parent, Footage.Picture picture, FrameRate rate) {
        XmlElement traits = parent.add("samplecharacteristics");
        addRate(traits, rate);
        traits.put("width", picture.width()).put("height", picture.height()).put("pixelaspectratio", "square");
    }

    private static XmlElement addTimecode(XmlElement parent, Timecode start) {
        XmlElement timecode = parent.add("timecode");
        addRate(timecode, start.rate());
        return timecode.put("string", start)
                .put("frame", start.frames())
                .put("displayformat", start.dropFrame() ? "DF" : "NDF");
    }

    private static void addRate(XmlElement parent, FrameRate rate) {
        parent.add("rate").put("timebase", rate.nominal()).put("ntsc", rate.ntsc() ? "TRUE" : "FALSE");
    }

    private static List<Integer> tracksOf(Clip clip) {
        return IntStream.rangeClosed(
                        clip.source().hasPicture() ? 0 : 1, clip.source().channels())
                .boxed()
                .toList();
    }

    private static String itemId(int number, int track) {
        return "clipitem-%d-%d".formatted(number + 1, track);
    }
}
