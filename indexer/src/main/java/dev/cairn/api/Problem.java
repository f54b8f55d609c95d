package dev.cairn.api;

/** Why a file was not indexed, or not wholly. The path is relative to its folder; "." is the folder itself. */
public record Problem(String path, String reason) {}
