package dev.cairn.media.plan;

/** A rectangle in shares of a picture's width and height. */
public record Box(double left, double top, double right, double bottom) {
    public static Box around(double x, double y, double width, double height) {
        return new Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
    }

    /** A rectangle given in shares of this one; it may reach outside. */
    public Box part(double fromX, double fromY, double toX, double toY) {
        double width = right - left;
        double height = bottom - top;
        return new Box(left + fromX * width, top + fromY * height, left + toX * width, top + toY * height);
    }

    /** Intersection over union. */
    public double overlap(Box other) {
        double shared = new Box(
                        Math.max(left, other.left),
                        Math.max(top, other.top),
                        Math.min(right, other.right),
                        Math.min(bottom, other.bottom))
                .area();
        return shared / (area() + other.area() - shared);
    }

    public double area() {
        return Math.max(0, right - left) * Math.max(0, bottom - top);
    }
}
