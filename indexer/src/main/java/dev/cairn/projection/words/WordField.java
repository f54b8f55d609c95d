package dev.cairn.projection.words;

/** Where in a chunk a word occurs, and how much that counts in BM25F. */
enum WordField {
    /** The symbol's own name, or the section's own heading. */
    NAME(1.5f, 0.3f),
    /** The enclosing types or headings, the file's name and, for a type, its members' names. */
    CONTEXT(0.7f, 0.5f),
    /** The start of the doc comment, which says what the symbol is for. */
    SUMMARY(1.0f, 0.5f),
    /** Every line. */
    BODY(1.0f, 0.6f);

    final float weight;
    /** BM25's b. */
    final float lengthPenalty;

    WordField(float weight, float lengthPenalty) {
        this.weight = weight;
        this.lengthPenalty = lengthPenalty;
    }
}
