package dev.cairn.catalog;

import dev.cairn.api.Mode;

/** The files of one state, language and mode, counted. */
public record FileGroup(FileState state, String language, Mode mode, int files, long bytes, long chunks) {}
