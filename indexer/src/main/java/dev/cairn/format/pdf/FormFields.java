package dev.cairn.format.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.jspecify.annotations.Nullable;

/**
 * The filled fields of one page, each as "label: value". It starts from what is on the page, since joining PDFs often
 * drops the document's own list of fields.
 */
record FormFields(PDRectangle page, List<Piece> phrases) {
    private static final int PASSWORD = 1 << 13;
    private static final int RADIO = 1 << 15;
    private static final int PUSH_BUTTON = 1 << 16;
    private static final int DEEPEST_FIELD = 32;
    /** In points. */
    private static final float FARTHEST_LABEL = 200;

    private static final float FARTHEST_CAPTION = 20;
    private static final String UNCHECKED = "not checked";

    /** In an untouched form, that a box is not checked says nothing. */
    List<String> read(List<PDAnnotationWidget> widgets) {
        List<String> lines = new ArrayList<>();
        boolean touched = false;
        for (PDAnnotationWidget widget : widgets) {
            String value = value(widget);
            if (!value.isBlank()) {
                touched |= !value.equals(UNCHECKED);
                (label(widget).strip().replaceFirst("[\\s:_.]{0,200}$", "") + ": " + value)
                        .lines()
                        .forEach(lines::add);
            }
        }
        return touched ? lines : List.of();
    }

    private String value(PDAnnotationWidget widget) {
        COSBase type = inherited(widget, COSName.FT);
        COSBase value = inherited(widget, COSName.V);
        if (COSName.TX.equals(type)) {
            return hasFlag(widget, PASSWORD) ? "" : text(value);
        }
        if (COSName.CH.equals(type)) {
            return (value instanceof COSArray chosen ? texts(chosen) : List.of(text(value)))
                    .stream().map(choice -> shown(widget, choice)).collect(Collectors.joining(", "));
        }
        if (!COSName.BTN.equals(type) || hasFlag(widget, PUSH_BUTTON)) {
            return "";
        }
        COSName state = widget.getAppearanceState();
        boolean on = !List.of("", "Off").contains(state == null ? text(value) : state.getName());
        if (hasFlag(widget, RADIO)) {
            return on ? caption(widget).orElse(text(state == null ? value : state)) : "";
        }
        return on ? "checked" : UNCHECKED;
    }

    /** A choice is stored by a code of its own, where the options pair each with a text. */
    private static String shown(PDAnnotationWidget widget, String choice) {
        if (inherited(widget, COSName.OPT) instanceof COSArray options) {
            for (int index = 0; index < options.size(); index++) {
                if (options.getObject(index) instanceof COSArray pair
                        && pair.size() == 2
                        && text(pair.getObject(0)).equals(choice)) {
                    return text(pair.getObject(1));
                }
            }
        }
        return choice;
    }

    /** The field's own description; else what is printed beside it; else its name, which is often a code. */
    private String label(PDAnnotationWidget widget) {
        String name = text(inherited(widget, COSName.T));
        String description = text(inherited(widget, COSName.TU));
        if (!description.isBlank() && !description.equals(name)) {
            return description;
        }
        if (!COSName.BTN.equals(inherited(widget, COSName.FT))) {
            return before(widget).or(() -> above(widget)).orElse(name);
        }
        return hasFlag(widget, RADIO)
                ? name
                : caption(widget).or(() -> before(widget)).orElse(name);
    }

    private Optional<String> caption(PDAnnotationWidget widget) {
        Box box = box(widget);
        return nearest(box::isLevelWith, phrase -> phrase.left() - box.right(), FARTHEST_CAPTION);
    }

    private Optional<String> before(PDAnnotationWidget widget) {
        Box box = box(widget);
        return nearest(
                phrase -> box.isLevelWith(phrase) && phrase.left() < box.left(),
                phrase -> Math.max(0, box.left() - phrase.right()),
                FARTHEST_LABEL);
    }

    private Optional<String> above(PDAnnotationWidget widget) {
        Box box = box(widget);
        return nearest(
                phrase -> phrase.left() < box.right() && phrase.right() > box.left(),
                phrase -> box.top() - phrase.baseline(),
                FARTHEST_CAPTION);
    }

    private Optional<String> nearest(Predicate<Piece> placed, ToDoubleFunction<Piece> distance, float farthest) {
        return phrases.stream()
                .filter(phrase -> phrase.direction() == 0 && placed.test(phrase))
                .filter(phrase ->
                        distance.applyAsDouble(phrase) > -Rule.NEAR && distance.applyAsDouble(phrase) < farthest)
                .filter(phrase -> phrase.text().codePoints().anyMatch(Character::isLetter))
                .min(Comparator.comparingDouble(distance))
                .map(phrase -> Rows.text(List.of(phrase)));
    }

    /** Measured like a {@link Piece}. */
    private record Box(float left, float right, float top, float bottom) {
        boolean isLevelWith(Piece phrase) {
            return phrase.middle() > top && phrase.middle() < bottom;
        }
    }

    private Box box(PDAnnotationWidget widget) {
        PDRectangle place = widget.getRectangle() == null ? new PDRectangle() : widget.getRectangle();
        return new Box(
                place.getLowerLeftX() - page.getLowerLeftX(),
                place.getUpperRightX() - page.getLowerLeftX(),
                page.getUpperRightY() - place.getUpperRightY(),
                page.getUpperRightY() - place.getLowerLeftY());
    }

    private static boolean hasFlag(PDAnnotationWidget widget, int flag) {
        return inherited(widget, COSName.FF) instanceof COSNumber flags && (flags.intValue() & flag) != 0;
    }

    private static @Nullable COSBase inherited(PDAnnotationWidget widget, COSName key) {
        COSDictionary field = widget.getCOSObject();
        for (int depth = 0; field != null && depth < DEEPEST_FIELD; depth++) {
            if (field.containsKey(key)) {
                return field.getDictionaryObject(key);
            }
            field = field.getCOSDictionary(COSName.PARENT);
        }
        return null;
    }

    private static List<String> texts(COSArray values) {
        return IntStream.range(0, values.size())
                .mapToObj(index -> text(values.getObject(index)))
                .toList();
    }

    private static String text(@Nullable COSBase value) {
        if (value instanceof COSString string) {
            return string.getString();
        }
        if (value instanceof COSStream stream) {
            return stream.toTextString();
        }
        return value instanceof COSName name ? name.getName() : "";
    }
}
