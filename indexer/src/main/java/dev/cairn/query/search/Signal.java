package dev.cairn.query.search;

/**
 * The evidence that ranks a passage, each from 0 to about 1. A passage's score is their weighted sum. The weights down
 * to {@link #FILE_USES} are fitted by {@code bench/fit_ranking.py}; the suites hold too few cases of the rest, which are set by judgement.
 */
enum Signal {
    /** BM25F, against the best passage's. */
    WORDS(0.5),
    /** The cosine, against the nearest passage's. */
    MEANING(0.8),
    /** The share of the query that the passage holds. */
    COVERAGE(0.4),
    PROXIMITY(0.3),
    /** The longer a query, the more it describes one passage rather than a file's subject. */
    WORDS_OF_LONG_QUERY(0.45),
    MEANING_OF_LONG_QUERY(0.35),
    /** The passage defines a name that the query writes as code, or spells out as words. */
    DEFINES_MENTIONED(0.3),
    IS_TYPE(-0.2),
    IS_VALUE(-0.35),
    IS_LOOSE_CODE(-0.4),
    IS_DEPRECATED(-0.25),
    /** Its lines, on a logarithmic scale: the work is done in long functions, and short ones only pass it on. */
    LENGTH(0.7),
    /** The same of the whole type or function that it opens. */
    EXTENT(0.5),
    /** References to it, on a logarithmic scale. */
    USES(0.3),
    /** BM25 of the file as one document, against the best file's. */
    FILE_WORDS(0.55),
    FILE_WORDS_OF_LONG_QUERY(0.35),
    /** The mean {@link #MEANING} of the file's three nearest passages. */
    FILE_MEANING(0.3),
    /** The same of its ten nearest. */
    FILE_BREADTH(0.3),
    /** {@link #WORDS} of the file's largest top-level symbol, whose doc says what the file is for. */
    MAIN_SYMBOL_WORDS(0.4),
    MAIN_SYMBOL_MEANING(0.4),
    /** The share of the query that the names of the file's symbols hold. */
    QUERY_IN_FILE_SYMBOLS(0.3),
    FILE_NAME_IN_QUERY(0.3),
    QUERY_IN_FILE_NAME(0.1),
    QUERY_IN_FOLDER(0.1),
    /** A query tends to open with its subject. */
    FILE_NAME_LEADS_QUERY(0.4),
    /** The rare parts of a partly matching name that the query lacks: the file is about a special case. */
    FILE_NAME_BEYOND_QUERY(-0.3),
    /** The query writes the file's name as a proper name or as code. */
    FILE_MENTIONED(0.35),
    /** References to the file from others, on a logarithmic scale. */
    FILE_USES(0.3),

    /** The query is a name, and the passage defines it. */
    DEFINES_QUERY(2),
    DEFINES_QUERY_AS_TYPE(0.5),
    /** The whole query occurs in the passage as written, as an error message does. */
    VERBATIM(1.5),
    /** The query spells out the file's name with its extension. */
    FILE_SPELT_OUT(4),
    IS_TEST(-1),
    IS_GENERATED(-2.5),
    IS_SIDELINE(-0.6),
    IS_PROSE(-0.2);

    final double weight;

    Signal(double weight) {
        this.weight = weight;
    }

    /** From 0 for none to 1 for {@code full} or more. */
    static double logShare(int value, int full) {
        return Math.min(1, Math.log1p(Math.max(0, value)) / Math.log1p(full));
    }
}
