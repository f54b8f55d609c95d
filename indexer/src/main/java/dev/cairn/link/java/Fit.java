package dev.cairn.link.java;

/** Whether a value suits a type. What is not known of either leaves it open. */
enum Fit {
    NO,
    MAYBE,
    YES;

    static Fit of(boolean fits) {
        return fits ? YES : NO;
    }

    Fit and(Fit other) {
        return compareTo(other) <= 0 ? this : other;
    }

    Fit or(Fit other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
