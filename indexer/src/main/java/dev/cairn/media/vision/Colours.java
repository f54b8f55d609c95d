package dev.cairn.media.vision;

import dev.cairn.media.plan.Box;
import java.awt.Color;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Names an object's colour from the pixels in the middle of its box. */
final class Colours {
    private static final int GRID = 24;
    private static final double LEAST_SHARE = 0.25;
    /** Windows, tyres and shadows are dark or grey on anything, so a real hue needs fewer pixels to win. */
    private static final double HUE_ADVANTAGE = 1.8;

    private static final Set<String> NEUTRAL = Set.of("black", "white", "grey");

    private Colours() {}

    /** Null where no colour prevails. For a person, the colour of what covers the chest. */
    static @Nullable String of(Picture picture, Box box, boolean person) {
        Map<String, Double> inside =
                shares(picture, person ? box.part(0.25, 0.2, 0.75, 0.5) : box.part(0.15, 0.15, 0.85, 0.85));
        Map<String, Double> left = shares(picture, box.part(-0.3, 0, 0, 1));
        Map<String, Double> right = shares(picture, box.part(1, 0, 1.3, 1));
        // What lies on both sides of the box is background, which also shows through inside it.
        ToDoubleFunction<Map.Entry<String, Double>> weight = colour -> colour.getValue()
                * (1
                        - 0.5
                                * Math.min(
                                        left.getOrDefault(colour.getKey(), 0.0),
                                        right.getOrDefault(colour.getKey(), 0.0)))
                * (NEUTRAL.contains(colour.getKey()) ? 1 : HUE_ADVANTAGE);
        return inside.entrySet().stream()
                .filter(colour -> colour.getValue() >= LEAST_SHARE)
                .max(Comparator.comparingDouble(weight))
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    private static Map<String, Double> shares(Picture picture, Box box) {
        Map<String, Double> shares = new TreeMap<>();
        for (int row = 0; row < GRID; row++) {
            for (int column = 0; column < GRID; column++) {
                int x = (int)
                        Math.floor((box.left() + (box.right() - box.left()) * (column + 0.5) / GRID) * picture.width());
                int y = (int)
                        Math.floor((box.top() + (box.bottom() - box.top()) * (row + 0.5) / GRID) * picture.height());
                if (x >= 0 && y >= 0 && x < picture.width() && y < picture.height()) {
                    shares.merge(
                            name(picture.at(x, y, 0), picture.at(x, y, 1), picture.at(x, y, 2)),
                            1.0 / (GRID * GRID),
                            Double::sum);
                }
            }
        }
        return shares;
    }

    static String name(int red, int green, int blue) {
        float[] hsb = Color.RGBtoHSB(red, green, blue, null);
        double hue = hsb[0] * 360.0;
        double saturation = hsb[1];
        double brightness = hsb[2];
        if (saturation < 0.25 || saturation * brightness < 0.16) {
            return brightness < 0.28 ? "black" : brightness < 0.68 ? "grey" : "white";
        }
        if (hue < 14 || hue >= 335) {
            return saturation < 0.45 && brightness > 0.75 ? "pink" : "red";
        }
        if (hue < 42) {
            return brightness < 0.65 || saturation < 0.5 ? "brown" : "orange";
        }
        return hue < 68 ? "yellow" : hue < 175 ? "green" : hue < 258 ? "blue" : hue < 305 ? "purple" : "pink";
    }
}
