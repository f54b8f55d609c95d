package dev.cairn.media.plan;

import java.util.EnumSet;
import java.util.Locale;

/** The jobs of one asset. Of those that can run, the first goes first. Their lower-case names are stored and published. */
public enum Stage {
    METADATA,
    /** Joins evidence into segments, of which the transcript is made. It runs again whenever another stage ends. */
    INDEX,
    SUBTITLES,
    SPEECH,
    /** Finds cuts and changes, and so chooses the frames that later stages look at. */
    FRAMES,
    TEXT,
    OBJECTS,
    VISUAL,
    /** Embeds what the detector found, so that a search can check it. It runs again whenever the detector has. */
    CROPS,
    DESCRIPTIONS,
    /** Hashes the whole file, so that one whose time alone has changed can be told from one that was edited. */
    IDENTITY;

    public static Stage named(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean looksAtFrames() {
        return this == TEXT || this == OBJECTS || this == VISUAL || this == CROPS || this == DESCRIPTIONS;
    }

    /** Each does with itself. */
    public boolean sharesModelWith(Stage other) {
        return this == other || EnumSet.of(this, other).equals(EnumSet.of(VISUAL, CROPS));
    }

    public boolean givesEvidence() {
        return (looksAtFrames() && this != CROPS) || this == SUBTITLES || this == SPEECH;
    }
}
