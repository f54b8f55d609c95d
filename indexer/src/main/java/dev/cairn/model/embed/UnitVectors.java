package dev.cairn.model.embed;

/** Vectors of length one, whose dot product is their cosine. */
public final class UnitVectors {
    private UnitVectors() {}

    /** Scales in place. A vector with no direction comes out {@linkplain #isSound unsound}. */
    public static float[] normalize(float[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        for (int i = 0; i < vector.length; i++) {
            vector[i] = (float) (vector[i] / length);
        }
        return vector;
    }

    public static boolean isSound(float[] vector) {
        return Math.abs(dot(vector, vector) - 1) < 0.01;
    }

    public static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (double) a[i] * b[i];
        }
        return sum;
    }
}
