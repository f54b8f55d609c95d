package dev.cairn.media.plan;

/** How much of the machine analysis may take, and when it makes way. */
public enum Profile {
    ECONOMY(384, 1.0, 80, 0.10, true),
    BALANCED(560, 1.5, 88, 0.07, true),
    QUALITY(800, 3.0, 95, 0.05, false);

    private final int detectorPixels;
    private final double loadPerCore;
    private final double celsius;
    private final double freeMemory;
    private final boolean sparesBattery;

    Profile(int detectorPixels, double loadPerCore, double celsius, double freeMemory, boolean sparesBattery) {
        this.detectorPixels = detectorPixels;
        this.loadPerCore = loadPerCore;
        this.celsius = celsius;
        this.freeMemory = freeMemory;
        this.sparesBattery = sparesBattery;
    }

    /** The shorter side of the picture that the object detector sees. */
    public int detectorPixels() {
        return detectorPixels;
    }

    /** Other programs' load above which work pauses. */
    public double loadPerCore() {
        return loadPerCore;
    }

    /** The processor's temperature above which work pauses. */
    public double celsius() {
        return celsius;
    }

    /** The share of memory that must be available. */
    public double freeMemory() {
        return freeMemory;
    }

    public boolean sparesBattery() {
        return sparesBattery;
    }
}
