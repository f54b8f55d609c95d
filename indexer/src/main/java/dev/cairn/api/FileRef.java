package dev.cairn.api;

import java.nio.file.Path;

/** A file of an indexed folder: the folder's absolute path, and the file's path in it with forward slashes. */
public record FileRef(Path root, String path) {}
