package dev.cairn.source.git;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.source.git.GitCommand.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the commit that a branch is compared with. */
public final class Bases {
    private static final List<String> TRUNKS = List.of("main", "master", "develop", "dev", "trunk");
    private static final int MAX_CANDIDATES = 20;

    private final Checkout checkout;
    private final GitCommand git;

    public Bases(Checkout checkout, Cancellation cancellation) {
        this.checkout = checkout;
        this.git = new GitCommand(checkout.folder(), cancellation);
    }

    /** Throws if it cannot be the name of a revision. */
    public static void check(String base) {
        if (base.startsWith("-")) {
            throw invalid(base, "it looks like an option");
        }
        if (base.contains("..")) {
            throw invalid(base, "it is a range, and the other end is always your working tree");
        }
        // Whether such a search finds a commit would tell what a masked message says.
        if (base.contains(":") || base.contains("^{/")) {
            throw invalid(base, "it names a file or searches messages");
        }
        if (base.length() > 1_000 || base.chars().anyMatch(Character::isISOControl)) {
            throw invalid(base, "no revision has such a name");
        }
    }

    /** The hash of a revision's merge base with HEAD. Throws, with cause and remedy, if there is none. */
    public String mergeBase(String base) {
        check(base);
        String head = checkout.requireHead();
        checkout.unfinished("the files hold changes that are not this branch's").ifPresent(sentence -> {
            throw ErrorCode.INVALID_ARGUMENT.failure(sentence);
        });
        String shallow = "this is a shallow clone. Run `git fetch --unshallow`";
        String commit = text("rev-parse", "--quiet", "--verify", base + "^{commit}")
                .filter(hash -> !hash.startsWith("^"))
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "The repository of %s has no revision `%s`%s. Give a branch, tag or commit that it has%s.",
                        checkout.folder(),
                        Texts.abbreviate(base, 100),
                        checkout.boundary().isEmpty() ? "" : ", perhaps as " + shallow,
                        likely().map(", such as `%s`"::formatted).orElse("")));
        return text("merge-base", commit, head)
                .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                        "`%s` and HEAD have no commit in common%s.",
                        base,
                        checkout.boundary().isEmpty()
                                ? ". Give the branch that this one was started from"
                                : " here, since " + shallow));
    }

    /** The trunk that HEAD is fewest commits ahead of or, if it is ahead of none, the commit before HEAD. */
    public Optional<String> likely() {
        if (checkout.head() == null) {
            return Optional.empty();
        }
        List<String> arguments = new ArrayList<>(
                List.of("for-each-ref", "--format=%(refname:short) %(symref:short)", "refs/remotes/*/HEAD"));
        TRUNKS.forEach(name -> arguments.addAll(List.of("refs/heads/" + name, "refs/remotes/*/" + name)));
        Map<String, Integer> ahead = new LinkedHashMap<>();
        text(arguments.toArray(String[]::new))
                .orElse("")
                .lines()
                .map(line -> line.strip().replaceFirst(".* ", ""))
                .distinct()
                .limit(MAX_CANDIDATES)
                .forEach(name -> text("rev-list", "--count", "HEAD", "^" + name, "--")
                        .ifPresent(count -> ahead.put(name, Integer.parseInt(count))));
        return ahead.entrySet().stream()
                .filter(trunk -> trunk.getValue() > 0)
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .or(() -> text("rev-parse", "--quiet", "--verify", "HEAD~1").map(parent -> "HEAD~1"));
    }

    /** Empty if git reports a failure. */
    private Optional<String> text(String... arguments) {
        try {
            Output output = git.run(arguments);
            return output.status() == 0 ? Optional.of(output.text().strip()) : Optional.empty();
        } catch (IOException e) {
            throw Checkout.unusable(e);
        }
    }

    private static CairnException invalid(String base, String cause) {
        return ErrorCode.INVALID_ARGUMENT.failure(
                "`base` cannot be `%s`: %s. Give one branch, tag or commit, such as `main`.",
                Texts.abbreviate(Texts.oneLine(base), 100), cause);
    }
}
