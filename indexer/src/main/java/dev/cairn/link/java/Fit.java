package dev.cairn.link.java;

/** Whether a value suits a type. MAYBE if too little is known of either. */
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
