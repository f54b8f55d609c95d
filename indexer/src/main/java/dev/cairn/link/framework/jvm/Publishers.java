package dev.cairn.link.framework.jvm;

import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the code that sends events and messages. Behind a wrapper, that is also the caller that says which. */
final class Publishers implements Framework {
    private static final Pattern WRAPPER = Pattern.compile("(publish|send|raise|fire|dispatch|emit|produce|push)\\w*");
    private static final int MOST_FUNCTIONS_ENTERED = 6;

    private final List<Messages> kinds;

    Publishers(Messages... kinds) {
        this.kinds = List.of(kinds);
    }

    @Override
    public boolean isUsedIn(SourceFile file) {
        return kinds.stream().anyMatch(kind -> kind.isSentFrom(file))
                || (file.imports("org.springframework")
                        && file.callees().map(Expr::name).anyMatch(WRAPPER.asMatchPredicate()));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            List<Messages.Channel> direct = sent(call);
            for (Messages.Channel channel : direct.isEmpty() ? throughWrapper(call) : direct) {
                channel.add(Endpoint.Role.PUBLISH, call.line(), call.target(), findings);
            }
        }
    }

    private List<Messages.Channel> sent(Code call) {
        return kinds.stream().flatMap(kind -> kind.sent(call).stream()).toList();
    }

    private List<Messages.Channel> throughWrapper(Code outermost) {
        List<Messages.Channel> found = new ArrayList<>();
        Deque<Code> open = new ArrayDeque<>(mayWrap(outermost) ? List.of(outermost) : List.of());
        for (int entered = 0; entered < MOST_FUNCTIONS_ENTERED && !open.isEmpty(); entered++) {
            Code wrapper = open.poll();
            found.addAll(ApplicationEvents.behindInterface(wrapper));
            for (Code call : wrapper.callsWithin()) {
                List<Messages.Channel> channels = sent(call);
                if (channels.isEmpty() && mayWrap(call)) {
                    open.add(call);
                } else if (!channels.isEmpty() && !names(channels).equals(names(sent(withoutCaller(call))))) {
                    found.addAll(channels);
                }
            }
        }
        return found;
    }

    private static boolean mayWrap(Code call) {
        return WRAPPER.matcher(call.name()).matches() && !call.arguments().isEmpty();
    }

    private static Code withoutCaller(Code call) {
        return call.file().root().at(call.node());
    }

    private static List<String> names(List<Messages.Channel> channels) {
        return Lists.map(channels, channel -> channel.key() + " " + channel.routingKey());
    }
}
