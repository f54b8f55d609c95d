package dev.cairn.format.pdf;

/** A straight line that is drawn across or down a page, measured like a {@link Piece}. */
record Rule(boolean down, float at, float from, float to) {
    /** Lines that come this near, in points, touch. */
    static final float NEAR = 2.5f;

    boolean reaches(float place) {
        return place >= from - NEAR && place <= to + NEAR;
    }

    boolean meets(Rule other) {
        return down != other.down && reaches(other.at) && other.reaches(at);
    }
}
