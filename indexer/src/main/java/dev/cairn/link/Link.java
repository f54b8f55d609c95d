package dev.cairn.link;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;

/**
 * One site in the file being linked. Passages are named by their index; a continuation stands for what it continues.
 *
 * @param line where the target's name is written
 */
public record Link(int fromPassage, int line, LinkType type, Resolution resolution, ProjectFile toFile, int toPassage)
        implements LinkResult {}
