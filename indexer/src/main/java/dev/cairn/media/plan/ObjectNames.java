package dev.cairn.media.plan;

import org.jspecify.annotations.Nullable;

/** How detected objects are written. */
public final class ObjectNames {
    private ObjectNames() {}

    /** Like "white truck". A person's colour is that of their clothes: "person in red". */
    public static String name(String label, @Nullable String colour) {
        if (colour == null || colour.equals(label)) {
            return label;
        }
        return label.equals("person") ? "person in " + colour : colour + " " + label;
    }
}
