package dev.cairn.projection.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The chunks that hold one concept, in the order of their documents, and for each of their files the highest values. */
final class ConceptMatches {
    /** By match. Only the first {@link #size} count. */
    int[] docs = new int[16];

    /** BM25F without the concept's rarity. */
    float[] scores = new float[16];

    /** The weight of the best spelling that the chunk holds. */
    float[] strengths = new float[16];

    int size;

    /** The sum of the strengths. */
    double presence;

    final List<FileMaxima> files = new ArrayList<>();

    /** One file's matches, which begin at the index {@code first}. */
    static final class FileMaxima {
        final int slot;
        final int first;
        float score;
        float strength;
        float nameStrength;

        /** The weighted occurrences in all of its chunks. */
        float count;

        FileMaxima(int slot, int first) {
            this.slot = slot;
            this.first = first;
        }
    }

    private FileMaxima last = new FileMaxima(-1, 0);

    /** @param doc its number within its segment */
    void add(int slot, int doc, float score, float strength, float nameStrength, float count) {
        if (size == docs.length) {
            docs = Arrays.copyOf(docs, 2 * size);
            scores = Arrays.copyOf(scores, 2 * size);
            strengths = Arrays.copyOf(strengths, 2 * size);
        }
        if (last.slot != slot) {
            last = new FileMaxima(slot, size);
            files.add(last);
        }
        docs[size] = doc;
        scores[size] = score;
        strengths[size++] = strength;
        presence += strength;
        last.score = score > last.score ? score : last.score;
        last.strength = strength > last.strength ? strength : last.strength;
        last.nameStrength = nameStrength > last.nameStrength ? nameStrength : last.nameStrength;
        last.count += count;
    }

    /** The index in {@link #files} of a slot; -1 if the file does not match. */
    int find(int slot) {
        int low = 0;
        for (int high = files.size() - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int found = files.get(middle).slot;
            if (found == slot) {
                return middle;
            } else if (found < slot) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    /** Where the matches of the file at an index end. */
    int end(int file) {
        return file + 1 < files.size() ? files.get(file + 1).first : size;
    }
}
