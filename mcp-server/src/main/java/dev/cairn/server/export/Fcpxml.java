package dev.cairn.server.export;

import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import dev.cairn.api.Timecode;
import java.util.HashMap;
import java.util.Map;

/** Final Cut Pro's XML. Version 1.8 is the last with the file in the asset's `src`, where OpenTimelineIO looks. */
final class Fcpxml {
    private record Format(int width, int height, FrameRate rate) {}

    private final Stringout timeline;
    private final XmlElement root = new XmlElement("fcpxml").attribute("version", "1.8");
    private final XmlElement resources = root.add("resources");
    private final Map<Format, String> formats = new HashMap<>();
    private final Map<Source, String> assets = new HashMap<>();
    private int ids;

    private Fcpxml(Stringout timeline) {
        this.timeline = timeline;
    }

    static String write(Stringout timeline) {
        return new Fcpxml(timeline).document();
    }

    private String document() {
        XmlElement spine = root.add("library")
                .add("event")
                .attribute("name", "Cairn")
                .add("project")
                .attribute("name", timeline.title())
                .add("sequence")
                .attribute("format", format(timeline.picture(), timeline.rate()))
                .attribute("duration", time(timeline.frames(), timeline.rate()))
                .attribute("tcStart", "0s")
                .attribute("tcFormat", counting(timeline.start()))
                .add("spine");
        timeline.clips().forEach(clip -> addClip(spine, clip));
        return root.document();
    }

    /** Its place and length are on the timeline's frames, and its start on the source's. */
    private void addClip(XmlElement spine, Clip clip) {
        Source source = clip.source();
        long first = source.start().frames();
        XmlElement element = spine.add("asset-clip")
                .attribute("ref", assets.computeIfAbsent(source, this::addAsset))
                .attribute("name", source.name())
                .attribute("offset", time(clip.placed().in(), timeline.rate()))
                .attribute("start", time(first + clip.cut().in(), source.rate()))
                .attribute("duration", time(clip.placed().length(), timeline.rate()))
                .attribute("tcFormat", counting(source.start()));
        if (!source.rate().equals(timeline.rate())) {
            // Final Cut would otherwise play 25 at 24 frame for frame, and so cut elsewhere.
            element.add("conform-rate").attribute("scaleEnabled", 0);
        }
        XmlElement marker = element.add("marker")
                .attribute("start", time(first + clip.moment().in(), source.rate()))
                .attribute("duration", time(1, source.rate()))
                .attribute("value", clip.marker().name())
                .attribute("note", clip.marker().evidence());
        if (!clip.marker().warnings().isEmpty()) {
            // A to-do, which shows in red.
            marker.attribute("completed", 0);
        }
    }

    private String addAsset(Source source) {
        Footage.Picture picture = source.footage().picture();
        Footage.Sound sound = source.footage().sound();
        String format = picture == null ? null : format(picture, picture.rate());
        String id = "r" + ++ids;
        XmlElement asset = resources
                .add("asset")
                .attribute("id", id)
                .attribute("name", source.name())
                .attribute("src", source.url())
                .attribute("start", time(source.start().frames(), source.rate()))
                .attribute("duration", time(source.frames(), source.rate()));
        if (format != null) {
            asset.attribute("hasVideo", 1).attribute("format", format);
        }
        if (sound != null) {
            asset.attribute("hasAudio", 1)
                    .attribute("audioSources", sound.tracks())
                    .attribute("audioChannels", sound.channels())
                    .attribute("audioRate", sound.sampleRate());
        }
        return id;
    }

    private String format(Footage.Picture picture, FrameRate rate) {
        return formats.computeIfAbsent(new Format(picture.width(), picture.height(), rate), format -> {
            String id = "r" + ++ids;
            resources
                    .add("format")
                    .attribute("id", id)
                    .attribute("frameDuration", time(1, format.rate()))
                    .attribute("width", format.width())
                    .attribute("height", format.height());
            return id;
        });
    }

    private static String counting(Timecode timecode) {
        return timecode.dropFrame() ? "DF" : "NDF";
    }

    private static String time(long frames, FrameRate rate) {
        return frames == 0 ? "0s" : frames * rate.denominator() + "/" + rate.numerator() + "s";
    }
}
