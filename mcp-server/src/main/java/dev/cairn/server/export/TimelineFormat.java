package dev.cairn.server.export;

import java.util.Locale;

/** The formats that editing programs import. */
public enum TimelineFormat {
    EDL,
    OTIO,
    FCPXML,
    XMEML;

    public static TimelineFormat named(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Throws if the format cannot hold the timeline. */
    public String write(Stringout timeline) {
        return switch (this) {
            case EDL -> Edl.write(timeline);
            case OTIO -> Otio.write(timeline);
            case FCPXML -> Fcpxml.write(timeline);
            case XMEML -> Xmeml.write(timeline);
        };
    }
}
