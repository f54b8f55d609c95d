package dev.cairn.media.subtitles;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Live and automatic captions show the last words again above each new line. This keeps each where it first appears. */
final class RollingCaptions {
    /** A cue this short only holds the screen between two others. */
    private static final double HOLD_SECONDS = 0.1;

    private static final double GAP_SECONDS = 1;
    /** A line that grows this soon is being written word by word. */
    private static final double WORD_SECONDS = 1;
    /** People repeat themselves too, so a repeat counts only with another within so many cues. */
    private static final int NEAR = 4;

    private RollingCaptions() {}

    /** The captions are in order of time, and none is empty. */
    static List<Caption> unroll(List<Caption> captions) {
        int[] repeated = new int[captions.size()];
        boolean[] rolls = new boolean[captions.size()];
        for (int i = 1; i < captions.size(); i++) {
            Caption before = captions.get(i - 1);
            Caption next = captions.get(i);
            repeated[i] = repeatedChars(before, repeated[i - 1], next);
            rolls[i] = repeated[i] > 0 && follows(before, next) && !text(before).equals(text(next));
        }
        List<Caption> said = new ArrayList<>();
        double lastStart = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < captions.size(); i++) {
            Caption caption = captions.get(i);
            List<Caption.Line> fresh = after(caption.lines(), repeated[i]);
            boolean holds = fresh.isEmpty() && caption.end() - caption.start() < HOLD_SECONDS;
            if (holds) {
                continue;
            }
            if (repeated[i] == 0
                    || !isRolling(rolls, i)
                    || (fresh.isEmpty() && !follows(captions.get(i - 1), caption))) {
                said.add(caption);
            } else if (!fresh.isEmpty()) {
                boolean grows = !caption.lines().contains(fresh.get(0)) && caption.start() - lastStart < WORD_SECONDS;
                said.add(grows ? joined(said.remove(said.size() - 1), caption.with(fresh)) : caption.with(fresh));
            }
            lastStart = caption.start();
        }
        return said;
    }

    private static boolean follows(Caption before, Caption next) {
        return next.start() - before.end() <= GAP_SECONDS;
    }

    private static boolean isRolling(boolean[] rolls, int at) {
        long near = IntStream.range(Math.max(0, at - NEAR), Math.min(rolls.length, at + NEAR + 1))
                .filter(i -> rolls[i])
                .count();
        return near > 1;
    }

    /** How much of a cue's start is the end of the one before, from one of its lines on or from what was new in it. */
    private static int repeatedChars(Caption before, int oldInBefore, Caption next) {
        String earlier = text(before);
        String later = text(next);
        List<Integer> starts = new ArrayList<>(List.of(oldInBefore));
        int offset = 0;
        for (Caption.Line line : before.lines()) {
            starts.add(offset);
            offset += line.text().length() + 1;
        }
        return starts.stream()
                .filter(start -> later.regionMatches(0, earlier, start, earlier.length() - start))
                .mapToInt(start -> earlier.length() - start)
                .max()
                .orElse(0);
    }

    /** With a space after every line, so that only whole words match. */
    private static String text(Caption caption) {
        return caption.lines().stream().map(line -> line.text() + " ").collect(Collectors.joining());
    }

    private static List<Caption.Line> after(List<Caption.Line> lines, int chars) {
        List<Caption.Line> rest = new ArrayList<>();
        int left = chars;
        for (Caption.Line line : lines) {
            if (left < line.text().length()) {
                rest.add(new Caption.Line(line.speaker(), line.text().substring(Math.max(0, left))));
            }
            left -= line.text().length() + 1;
        }
        return rest;
    }

    private static Caption joined(Caption first, Caption second) {
        List<Caption.Line> lines = new ArrayList<>(first.lines());
        lines.addAll(second.lines());
        return new Caption(first.start(), second.end(), lines);
    }
}
