package dev.cairn.media.vision;

/** A rectangle in shares of a picture's width and height. */
record Box(double left, double top, double right, double bottom) {
    static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
    }

    /** A rectangle given in shares of this one; it may reach outside. */
    Box part(double fromX, double fromY, double toX, double toY) {
        double width = right - left;
        double height = bottom - top;
        return new Box(left + fromX * width, top + fromY * height, left + toX * width, top + toY * height);
    }

    /** Intersection over union. */
    double overlap(Box other) {
        double shared = new Box(
                        Math.max(left, other.left),
                        Math.max(top, other.top),
                        Math.min(right, other.right),
                        Math.min(bottom, other.bottom))
                .area();
        return shared / (area() + other.area() - shared);
    }

    private double area() {
        return Math.max(0, right - left) * Math.max(0, bottom - top);
    }
}
