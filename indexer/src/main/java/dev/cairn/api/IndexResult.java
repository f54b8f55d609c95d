package dev.cairn.api;

import java.nio.file.Path;

/** The result of index_folder. */
public record IndexResult(String runId, Path root, FolderState state) {}
