package dev.cairn.projection.words;

/** Where in a chunk a word occurs, and how much that counts in BM25F. One posting holds a term's counts in all of them. */
enum WordField {
    /** The symbol's own name, or the section's own heading. */
    NAME(1.5f, 0.3f, 21, 3),
    /** The enclosing types or headings, the file's name and, for a type, its members' names. */
    CONTEXT(0.7f, 0.5f, 8, 9),
    /** The start of the doc comment, which says what the symbol is for. */
    SUMMARY(1.0f, 0.5f, 17, 4),
    /** Every line. */
    BODY(1.0f, 0.6f, 0, 8);

    final float weight;

    /** BM25's b. */
    final float lengthPenalty;

    private final int shift;
    private final int most;

    WordField(float weight, float lengthPenalty, int shift, int bits) {
        this.weight = weight;
        this.lengthPenalty = lengthPenalty;
        this.shift = shift;
        this.most = (1 << bits) - 1;
    }

    int countIn(int counts) {
        return (counts >>> shift) & most;
    }

    /** Counting stops where BM25 has long been saturated. */
    int increment(int counts) {
        return countIn(counts) == most ? counts : counts + (1 << shift);
    }
}
