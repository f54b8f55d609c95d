package dev.cairn.model.embed;

/**
 * Moves a model's cosines onto the scale of the built-in model, for which ranking and confidence were fitted. Some
 * models put any two texts above 0.7, so no threshold would hold for all without it.
 */
public record CosineScale(double slope, double offset) {
    public static final CosineScale IDENTITY = new CosineScale(1, 0);

    /** A cosine of 0 stands for none at all. */
    private static final double LEAST_COSINE = 0.001;

    /** The cosine that the built-in model gives to texts that are as alike. */
    public float convert(float cosine) {
        return equals(IDENTITY) ? cosine : (float) Math.max(LEAST_COSINE, Math.min(1, slope * cosine + offset));
    }
}
