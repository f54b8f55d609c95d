package dev.cairn.link;

import java.util.List;

/** Resolves the references of files in some languages. The result must not depend on what was linked before. */
public interface Linker {
    boolean links(String language);

    /** One link per site, so two calls of a method on one line give two equal links. */
    List<Link> link(ProjectFile file, Project project);
}
