package dev.cairn.link.library;

import dev.cairn.api.Resolution;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.List;

/** Resolves the calls that a project's file makes into libraries, in some languages. Thread-safe. */
public interface LibraryLinker {
    /**
     * One site. Passages are named by their index.
     *
     * @param toFile as {@link Library#file} gave it
     */
    record Call(int fromPassage, int line, Resolution resolution, Library library, ProjectFile toFile, int toPassage) {}

    /** A line that calls into a dependency whose source is unavailable. */
    record Unread(int fromPassage, int line, Library library) {}

    record Calls(List<Call> calls, List<Unread> unread) {}

    boolean links(String language);

    /**
     * @param project the folder's own files, and no library's
     * @param libraries those of the ecosystems that serve the file's language, in the order that they gave
     */
    Calls link(ProjectFile file, Project project, List<Library> libraries);
}
