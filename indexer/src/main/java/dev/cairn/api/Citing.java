package dev.cairn.api;

import java.util.stream.Stream;

/** A result whose files are checked against the disk before it is returned. */
public interface Citing {
    Stream<FileRef> cited();
}
