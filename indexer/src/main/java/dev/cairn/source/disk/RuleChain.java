package dev.cairn.source.disk;

import com.google.common.base.Ascii;
import dev.cairn.core.Texts;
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
 * @param anyCase whether they match ASCII letters of either case, as with git's core.ignorecase
 */
record RuleChain(
        String source,
        Path base,
        List<Rule> rules,
        boolean anyCase,
        @Nullable RuleChain outer) {
    record Rule(String written, FastIgnoreRule matcher) {}

    /** What the deciding rule says, and where it stands. */
    record Verdict(boolean ignored, String rule) {
        Optional<String> ignoringRule() {
            return ignored ? Optional.of(rule) : Optional.empty();
        }
    }

    static final RuleChain EMPTY = new RuleChain("", Path.of("/"), List.of(), false, null);

    RuleChain with(String name, Path folder, String text, boolean ignoresCase) {
        List<Rule> parsed = text.lines()
                .map(line -> new Rule(
                        line.stripTrailing(),
                        new FastIgnoreRule(
                                ignoresCase ? Ascii.toLowerCase(line).replace("[:upper:]", "[:lower:]") : line)))
                .filter(rule -> !rule.matcher().isEmpty())
                .toList();
        return parsed.isEmpty() ? this : new RuleChain(name, folder, parsed, ignoresCase, this);
    }

    /** Like git, this takes no rules from a link or from a file that cannot be read. */
    RuleChain withFile(Path file, Path folder, boolean ignoresCase) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? with(file.toString(), folder, Texts.decode(RuleSources.bytesOf(file)), ignoresCase)
                : this;
    }

    /** The last matching rule of the innermost file that has one. */
    Optional<Verdict> judge(Path path, boolean isFolder) {
        for (RuleChain chain = this; chain.outer != null; chain = chain.outer) {
            String relative = chain.base.relativize(path).toString();
            String compared = chain.anyCase ? Ascii.toLowerCase(relative) : relative;
            for (int i = chain.rules.size() - 1; i >= 0; i--) {
                Rule rule = chain.rules.get(i);
                if (rule.matcher().isMatch(compared, isFolder, true)) {
                    return Optional.of(new Verdict(
                            rule.matcher().getResult(), "`%s` in %s".formatted(rule.written(), chain.source)));
                }
            }
        }
        return Optional.empty();
    }
}
