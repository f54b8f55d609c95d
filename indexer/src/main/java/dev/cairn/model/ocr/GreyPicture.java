package dev.cairn.model.ocr;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.List;

/** A picture of one byte a pixel, from 0 for black to 255 for white. */
public final class GreyPicture {
    private final BufferedImage image;

    public GreyPicture(int width, int height) {
        this.image = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_BYTE_GRAY);
    }

    /** @param backdrop shows where the picture is transparent */
    public static GreyPicture of(BufferedImage picture, Color backdrop) {
        GreyPicture grey = new GreyPicture(picture.getWidth(), picture.getHeight());
        Graphics2D canvas = grey.image.createGraphics();
        canvas.drawImage(picture, 0, 0, backdrop, null);
        canvas.dispose();
        return grey;
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    /** Rows from the top. It is no copy. */
    public byte[] pixels() {
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    /** Clockwise. */
    public GreyPicture turned(int quarters) {
        if (quarters == 0) {
            return this;
        }
        GreyPicture turned = quarters == 2 ? new GreyPicture(width(), height()) : new GreyPicture(height(), width());
        AffineTransform turn = AffineTransform.getTranslateInstance(turned.width() / 2.0, turned.height() / 2.0);
        turn.quadrantRotate(quarters);
        turn.translate(-width() / 2.0, -height() / 2.0);
        return drawnOn(turned, turn, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    }

    public GreyPicture enlarged(double factor) {
        return drawnOn(
                new GreyPicture((int) (width() * factor), (int) (height() * factor)),
                AffineTransform.getScaleInstance(factor, factor),
                RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    }

    /** A copy that is white in these places. */
    GreyPicture without(List<Rectangle> places) {
        GreyPicture rest = of(image, Color.WHITE);
        Graphics2D canvas = rest.image.createGraphics();
        canvas.setColor(Color.WHITE);
        places.forEach(canvas::fill);
        canvas.dispose();
        return rest;
    }

    /** Each pixel is the mean of four. */
    public GreyPicture halved() {
        GreyPicture half = new GreyPicture(width() / 2, height() / 2);
        byte[] from = pixels();
        byte[] to = half.pixels();
        int width = width();
        for (int y = 0, at = 0; y < height() / 2; y++) {
            for (int x = 2 * y * width, end = x + width - 1; x < end; x += 2) {
                int sum = (from[x] & 255) + (from[x + 1] & 255) + (from[x + width] & 255) + (from[x + width + 1] & 255);
                to[at++] = (byte) (sum >> 2);
            }
        }
        return half;
    }

    private GreyPicture drawnOn(GreyPicture target, AffineTransform transform, Object interpolation) {
        Graphics2D canvas = target.image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, interpolation);
        canvas.drawImage(image, transform, null);
        canvas.dispose();
        return target;
    }
}
