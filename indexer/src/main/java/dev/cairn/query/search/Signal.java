package dev.cairn.query.search;

/**
 * The evidence that ranks a passage, each from 0 to about 1. A passage's score is their sum by {@link Weights}. Of a
 * report, the query here is its title, unless a signal's name says otherwise.
 */
enum Signal {
    /** BM25F, against the best passage's. */
    WORDS,
    /** The cosine, against the nearest passage's. */
    MEANING,
    /** The share of the query that the passage holds. */
    COVERAGE,
    PROXIMITY,
    /** The passage defines a name that the query writes as code, or spells out as words. */
    DEFINES_MENTIONED,
    IS_TYPE,
    IS_VALUE,
    IS_LOOSE_CODE,
    IS_DEPRECATED,
    /** Its lines, on a logarithmic scale: the work is done in long functions, and short ones only pass it on. */
    LENGTH,
    /** The same of the whole type or function that it opens. */
    EXTENT,
    /** References to it, on a logarithmic scale. */
    USES,
    /** BM25 of the file as one document, against the best file's. */
    FILE_WORDS,
    /** The mean {@link #MEANING} of the file's three nearest passages. */
    FILE_MEANING,
    /** The same of its ten nearest. */
    FILE_BREADTH,
    /** {@link #WORDS} of the file's largest top-level symbol, whose doc says what the file is for. */
    MAIN_SYMBOL_WORDS,
    MAIN_SYMBOL_MEANING,
    /** The share of the query that the names of the file's symbols hold. */
    QUERY_IN_FILE_SYMBOLS,
    FILE_NAME_IN_QUERY,
    QUERY_IN_FILE_NAME,
    QUERY_IN_FOLDER,
    /** A query tends to open with its subject. */
    FILE_NAME_LEADS_QUERY,
    /** The rare parts of a partly matching name that the query lacks: the file is about a special case. */
    FILE_NAME_BEYOND_QUERY,
    /** The query writes the file's name as a proper name or as code. */
    FILE_MENTIONED,
    /** References to the file from others, on a logarithmic scale. */
    FILE_USES,
    /** How many other files it refers to, on a logarithmic scale. */
    FILE_DEPENDENCIES,
    /** It has the key of a message that the query repeats. */
    SHOWS_MESSAGE,

    // From here to SHARES_OVERRIDE, for reports only.
    /** The highest {@link #COVERAGE} in the file. */
    FILE_COVERAGE,
    /** The share of English's commonest words in its text: code that is mostly comment matches much, and does little. */
    COMMENTED,
    REPORT_WORDS,
    /** The share of the report that it holds, against the best passage's. */
    REPORT_COVERAGE,
    REPORT_MEANING,
    REPORT_FILE_WORDS,
    REPORT_FILE_MEANING,
    /** The report has the rare words of the file's path. */
    PATH_IN_REPORT,
    /** It has runs of words that the report's prose has too. */
    QUOTED,
    /** The same of the report's error messages. */
    QUOTED_IN_ERROR,
    /** The same of the report's code and output. */
    QUOTED_IN_CODE,
    /** The report writes its name with its type's or its module's. */
    NAMED_IN_FULL,
    /** The file defines a name that the report writes as code, and few other files do. */
    FILE_HAS_NAMED,
    FILE_HAS_NAMED_IN_FULL,
    /** The report gives the file's path or, in its prose, its module. */
    FILE_CITED,
    /** The report gives a line of it. */
    LINE_CITED,
    /** It is a frame of a stack trace; the innermost one that lies in the folder counts most. */
    FRAME,
    /** The same, where the report says little else. */
    FRAME_ALONE,
    /** The best passages call or use it. */
    CALLED_BY_BEST,
    /** What is {@link #CALLED_BY_BEST} calls it. */
    CALLED_THROUGH_ONE,
    CALLS_BEST,
    /** It overrides one of the best passages, or one of them overrides it. */
    SHARES_OVERRIDE,

    /** The query is a name, and the passage defines it. */
    DEFINES_QUERY,
    DEFINES_QUERY_AS_TYPE,
    /** The whole query occurs in the passage as written, as an error message does. */
    VERBATIM,
    /** The query spells out the file's name with its extension. */
    FILE_SPELT_OUT,
    IS_TEST,
    IS_GENERATED,
    IS_SIDELINE,
    IS_PROSE;

    /** From 0 for none to 1 for {@code full} or more. */
    static double logShare(int value, int full) {
        return Math.min(1, Math.log1p(Math.max(0, value)) / Math.log1p(full));
    }
}
