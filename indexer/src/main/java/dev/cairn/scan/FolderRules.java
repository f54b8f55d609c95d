package dev.cairn.scan;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The ignore rules in force inside one folder.
 *
 * @param inherited the git rule that ignores this whole folder, which is entered only for its tracked files
 */
record FolderRules(
        Path folder,
        RuleChain git,
        RuleChain cairn,
        @Nullable Repository repository,
        @Nullable String inherited) {
    /** Rules from above the root apply as git would apply them, unless they ignore the root that the user chose. */
    static FolderRules ofRoot(Path root) {
        FolderRules alone =
                new FolderRules(root, Repository.builtInRules(root), RuleChain.EMPTY, null, null).enter(root);
        Optional<Repository> around =
                Repository.around(root).filter(repository -> !repository.top().equals(root));
        if (around.isEmpty()) {
            return alone;
        }
        Path top = around.get().top();
        FolderRules rules = new FolderRules(top, RuleChain.EMPTY, RuleChain.EMPTY, null, null).enter(top);
        for (Path name : top.relativize(root)) {
            Path next = rules.folder.resolve(name);
            if (rules.ignoring(next, true).isPresent()) {
                return alone;
            }
            rules = rules.enter(next);
        }
        return rules;
    }

    /** A nested repository starts git's rules afresh; .cairnignore files reach into it. */
    FolderRules enter(Path child) {
        RuleChain own = cairn.withFile(child.resolve(".cairnignore"), child);
        Optional<Repository> nested = Repository.at(child);
        if (nested.isPresent()) {
            return new FolderRules(
                    child,
                    nested.get().baseRules().withFile(child.resolve(".gitignore"), child),
                    own,
                    nested.get(),
                    null);
        }
        String ignoredBy = child.equals(folder) || cairn.judge(child, true).isPresent()
                ? null
                : gitRule(child, true).orElse(null);
        return new FolderRules(child, git.withFile(child.resolve(".gitignore"), child), own, repository, ignoredBy);
    }

    /** The rule that ignores an entry of this folder. A .cairnignore outranks git, in both directions. */
    Optional<String> ignoring(Path entry, boolean isFolder) {
        if (entry.endsWith(".git")) {
            return Optional.of("git's own data");
        }
        Optional<RuleChain.Verdict> own = cairn.judge(entry, isFolder);
        if (own.isPresent()) {
            return own.filter(RuleChain.Verdict::ignored).map(RuleChain.Verdict::rule);
        }
        return gitRule(entry, isFolder).filter(rule -> repository == null || !repository.tracks(entry));
    }

    private Optional<String> gitRule(Path entry, boolean isFolder) {
        return Optional.ofNullable(inherited)
                .or(() -> git.judge(entry, isFolder)
                        .filter(RuleChain.Verdict::ignored)
                        .map(RuleChain.Verdict::rule));
    }
}
