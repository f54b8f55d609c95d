package dev.cairn.catalog;

import dev.cairn.config.Mode;

/** The files of one state, language and mode, counted. */
public record Census(FileState state, String language, Mode mode, int files, long bytes, long chunks) {}
