package dev.cairn.query.report;

/** What a line of a report is. */
public enum Role {
    /** The line that says best what the report is about. */
    TITLE,
    PROSE,
    /** Source, commands, and a program's ordinary output. */
    CODE,
    /** An exception or a logged failure, with its message. */
    ERROR,
    /** A frame of a stack trace. */
    FRAME,
    /** Part of a template or of a list of versions. */
    BOILERPLATE
}
