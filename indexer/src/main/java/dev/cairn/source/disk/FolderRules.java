package dev.cairn.source.disk;

import dev.cairn.core.AbsolutePaths;
import dev.cairn.source.git.Repository;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ignore rules in force inside one folder.
 *
 * @param repository null outside any
 * @param inherited the git rule that ignores this whole folder, which is entered only for its tracked files
 */
record FolderRules(
        Path folder,
        RuleChain git,
        RuleChain cairn,
        RuleSources.@Nullable GitFacts repository,
        @Nullable String inherited,
        RuleSources sources) {
    private static final String CAIRN_IGNORE = ".cairnignore";
    private static final String GIT_IGNORE = ".gitignore";

    /** Folders that nobody means to search, unless they are tracked or a rule brings them back. */
    private static final String BUILT_IN = "node_modules/\n__pycache__/\n.hg/\n.svn/\n.DS_Store";

    /** Rules from above the root apply as git would apply them, unless they ignore the root that the user chose. */
    static FolderRules ofRoot(Path root, RuleSources sources) {
        Path top = Repository.around(root).map(Repository::top).orElse(root);
        FolderRules rules = above(top, sources).enterFollowing(top);
        for (int depth = top.getNameCount(); depth < root.getNameCount(); depth++) {
            Path next = rules.folder.resolve(root.getName(depth));
            if (rules.ignoring(next, true).isPresent()) {
                return above(root, sources).enterFollowing(root);
            }
            rules = rules.enterFollowing(next);
        }
        return rules;
    }

    /** A nested worktree has its checkout's files again, so that checkout's .cairnignore holds for it, tracked or not. */
    private static FolderRules above(Path top, RuleSources sources) {
        RuleChain cairn = Repository.checkoutHolding(top)
                .map(checkout -> RuleChain.EMPTY.withFile(sources.follow(checkout.resolve(CAIRN_IGNORE)), top, false))
                .orElse(RuleChain.EMPTY);
        return new FolderRules(top, builtIn(top), cairn, null, null, sources);
    }

    private static RuleChain builtIn(Path top) {
        return RuleChain.EMPTY.with("Cairn's built-in rules", top, BUILT_IN, false);
    }

    private FolderRules enterFollowing(Path child) {
        Stream.of(CAIRN_IGNORE, GIT_IGNORE).map(child::resolve).forEach(sources::follow);
        return enter(child);
    }

    /** A nested repository starts git's rules afresh; .cairnignore files reach into it. */
    FolderRules enter(Path child) {
        Optional<Repository> nested = Repository.at(child);
        RuleSources.GitFacts facts = nested.map(sources::of).orElse(repository);
        boolean anyCase = facts != null && facts.settings().ignoresCase();
        String ignoredBy = nested.isPresent()
                        || child.equals(folder)
                        || cairn.judge(child, true).isPresent()
                ? null
                : gitRule(child, true).orElse(null);
        return new FolderRules(
                child,
                nested.map(this::baseRules).orElse(git).withFile(child.resolve(GIT_IGNORE), child, anyCase),
                cairn.withFile(child.resolve(CAIRN_IGNORE), child, anyCase),
                facts,
                ignoredBy,
                sources);
    }

    /** The rule that ignores an entry of this folder. A .cairnignore outranks git, in both directions. */
    Optional<String> ignoring(Path entry, boolean isFolder) {
        if (entry.endsWith(".git")) {
            return Optional.of("git's own data");
        }
        Optional<RuleChain.Verdict> own = cairn.judge(entry, isFolder);
        if (own.isPresent()) {
            return own.flatMap(RuleChain.Verdict::ignoringRule);
        }
        return gitRule(entry, isFolder).filter(rule -> !isTracked(entry));
    }

    /** The rule of a .cairnignore that ignores an entry. */
    Optional<String> ownRule(Path entry, boolean isFolder) {
        return cairn.judge(entry, isFolder).flatMap(RuleChain.Verdict::ignoringRule);
    }

    /** The rule for a folder that tools made, unless an ignore file mentions it or git tracks it. Only a .cairnignore brings vendored packages back. */
    Optional<String> generated(Path child) {
        return GeneratedFolders.ruleFor(child)
                .filter(rule -> cairn.judge(child, true).isEmpty()
                        && git.judge(child, true).isEmpty()
                        && !isTracked(child))
                .or(() -> GeneratedFolders.vendorRuleFor(child)
                        .filter(rule -> cairn.judge(child, true).isEmpty()));
    }

    /** The rules that rank below every .gitignore. Git follows links to these files. */
    private RuleChain baseRules(Repository nested) {
        GitSettings settings = sources.of(nested).settings();
        RuleChain rules = builtIn(nested.top());
        for (Path file : List.of(settings.excludesFile(), nested.commonFolder().resolve("info/exclude"))) {
            rules = rules.withFile(AbsolutePaths.real(sources.follow(file)), nested.top(), settings.ignoresCase());
        }
        return rules;
    }

    private boolean isTracked(Path entry) {
        return repository != null && repository.tracked().contains(entry);
    }

    private Optional<String> gitRule(Path entry, boolean isFolder) {
        return Optional.ofNullable(inherited)
                .or(() -> git.judge(entry, isFolder).flatMap(RuleChain.Verdict::ignoringRule));
    }
}
