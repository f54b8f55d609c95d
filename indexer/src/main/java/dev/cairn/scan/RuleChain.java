package dev.cairn.scan;

import dev.cairn.core.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.jspecify.annotations.Nullable;

/**
 * The ignore files that apply in a folder, innermost first.
 *
 * @param base the folder that the innermost file's patterns are relative to
 */
record RuleChain(
        String source,
        Path base,
        List<FastIgnoreRule> rules,
        @Nullable RuleChain outer) {
    /** What the deciding rule says, and where it stands. */
    record Verdict(boolean ignored, String rule) {}

    static final RuleChain EMPTY = new RuleChain("", Path.of("/"), List.of(), null);

    RuleChain with(String name, Path folder, String text) {
        List<FastIgnoreRule> parsed = text.lines()
                .map(FastIgnoreRule::new)
                .filter(rule -> !rule.isEmpty())
                .toList();
        return parsed.isEmpty() ? this : new RuleChain(name, folder, parsed, this);
    }

    /** Like git, this takes no rules from a link or from a file that cannot be read. */
    RuleChain withFile(Path file, Path folder) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return this;
        }
        try {
            return with(file.toString(), folder, Texts.decode(Files.readAllBytes(file)));
        } catch (IOException e) {
            return this;
        }
    }

    /** The last matching rule of the innermost file that has one. */
    Optional<Verdict> judge(Path path, boolean isFolder) {
        for (RuleChain chain = this; chain.outer != null; chain = chain.outer) {
            String relative = chain.base.relativize(path).toString();
            for (int i = chain.rules.size() - 1; i >= 0; i--) {
                FastIgnoreRule rule = chain.rules.get(i);
                if (rule.isMatch(relative, isFolder, true)) {
                    return Optional.of(new Verdict(rule.getResult(), "`%s` in %s".formatted(rule, chain.source)));
                }
            }
        }
        return Optional.empty();
    }
}
