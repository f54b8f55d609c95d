package dev.cairn.format;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Where a file's comments are, as offsets in its text. What a format is not sure of is no comment. */
public final class Comments {
    public static final Comments NONE = new Comments(new int[0]);

    /** Starts and ends in turn, strictly rising. */
    private final int[] bounds;

    private Comments(int[] bounds) {
        this.bounds = bounds;
    }

    public static Comments fromBytes(byte[] bytes) {
        int[] bounds = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).asIntBuffer().get(bounds);
        return new Comments(bounds);
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(bounds.length * Integer.BYTES);
        bytes.asIntBuffer().put(bounds);
        return bytes.array();
    }

    public boolean contains(int offset) {
        int found = Arrays.binarySearch(bounds, offset);
        return (found >= 0 ? found : -found - 2) % 2 == 0;
    }

    /** Takes ranges in any order; they may overlap. */
    public static final class Builder {
        private final LongStream.Builder ranges = LongStream.builder();

        /** {@code end} is exclusive. */
        public void add(int start, int end) {
            if (start < end) {
                ranges.add((long) start << 32 | end);
            }
        }

        public Comments build() {
            long[] sorted = ranges.build().toArray();
            Arrays.sort(sorted);
            int[] bounds = new int[sorted.length * 2];
            int size = 0;
            for (long range : sorted) {
                int start = (int) (range >>> 32);
                if (size > 0 && start <= bounds[size - 1]) {
                    bounds[size - 1] = Math.max(bounds[size - 1], (int) range);
                } else {
                    bounds[size++] = start;
                    bounds[size++] = (int) range;
                }
            }
            return new Comments(Arrays.copyOf(bounds, size));
        }
    }
}
