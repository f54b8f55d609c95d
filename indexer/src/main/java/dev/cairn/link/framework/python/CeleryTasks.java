package dev.cairn.link.framework.python;

import com.google.common.collect.Sets;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Celery's tasks, sent by their function or by their name. */
final class CeleryTasks implements Framework {
    private static final Set<String> DECORATORS = Set.of("task", "shared_task", "periodic_task");
    private static final Set<String> SENDING =
            Set.of("delay", "apply_async", "delay_on_commit", "apply_async_on_commit");

    /** A signature is made in order to be sent, often as a part of a chain or a group. */
    private static final Set<String> PREPARING = Set.of("s", "si", "signature", "subtask", "apply", "starmap");

    private static final Set<String> BY_NAME = Set.of("send_task", "signature", "subtask", "Signature");
    private static final Set<String> TELLING = Sets.union(SENDING, Set.of("send_task", "s", "si"));
    private static final Pattern DECORATOR = Pattern.compile("([\\w.]+\\.)?(shared_|periodic_)?task\\b");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("celery") || file.uses(TELLING) || Python.hasDecorator(file, DECORATOR);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol function : file.symbols()) {
            Code decorator = decoratorOf(function);
            for (String name : decorator == null ? List.<String>of() : namesOf(function, decorator)) {
                findings.add(terms(Endpoint.Role.CONSUME, name), function.line(), function.target(), null);
            }
        }
        // Not only calls: "on_commit(task.delay)" sends it too.
        for (Node node : Nodes.within(file.root(), Set.of("attribute"))) {
            member(file.root().at(node), findings);
        }
        for (Code call : file.calls()) {
            Code name = BY_NAME.contains(call.name()) ? call.argument(0, "name") : null;
            if (name != null
                    && (call.name().equals("send_task") || call.library().startsWith("celery."))) {
                for (String text : Lists.filter(name.texts(), each -> !each.contains(Endpoint.UNKNOWN))) {
                    findings.add(terms(Endpoint.Role.PUBLISH, text), call.line(), call.target(), null);
                }
            }
        }
    }

    private static void member(Code member, Findings findings) {
        boolean sends = SENDING.contains(member.name());
        Code receiver = sends || PREPARING.contains(member.name()) ? member.receiver() : null;
        for (Code origin : receiver == null || receiver.isCall() ? List.<Code>of() : receiver.origins()) {
            Symbol task = origin.isCall() ? null : origin.symbol();
            if (task == null || !task.kind().isCallable() || task.annotations().isEmpty()) {
                continue;
            }
            // A project's own decorator may make a task too.
            boolean proven = decoratorOf(task) != null;
            if (proven || sends) {
                Resolution resolution = proven ? Resolution.RESOLVED : Resolution.NAME_ONLY;
                findings.link(member.target(), member.line(), LinkType.DELIVERS, resolution, task.target());
            }
        }
    }

    private static @Nullable Code decoratorOf(Symbol function) {
        List<Code> decorators = function.kind().isCallable() ? function.annotations() : List.of();
        return Lists.firstOf(decorators, each -> DECORATORS.contains(each.name()) && isCelerys(each) ? each : null);
    }

    /** An application of which nothing is known, such as one that an extension holds, is taken to be Celery's. */
    private static boolean isCelerys(Code decorator) {
        String library = decorator.library();
        return library.toLowerCase(Locale.ROOT).contains("celery")
                || (decorator.receiver() != null && (library.isEmpty() || library.contains(".extensions")));
    }

    /** Unless it is given one, a task's name is that of its module and its own. */
    private static List<String> namesOf(Symbol task, Code decorator) {
        Code given = decorator.named("name");
        if (given != null) {
            return given.texts();
        }
        SourceFile file = task.file();
        String module = file.path().replaceFirst("(/__init__)?\\.pyi?$", "");
        String root = RelativePaths.parent(module);
        while (!root.isEmpty() && file.sources().at(root + "/__init__.py") != null) {
            root = RelativePaths.parent(root);
        }
        // A package needs no "__init__.py", so the folder's root may be where names start too.
        return Stream.of(module.substring(root.isEmpty() ? 0 : root.length() + 1), module)
                .distinct()
                .map(path -> path.replace('/', '.') + "." + task.name())
                .toList();
    }

    private static Terms terms(Endpoint.Role role, String task) {
        return new Terms(role, "celery:" + task, "", "");
    }
}
