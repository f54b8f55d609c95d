package dev.cairn.link.framework.php;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Inflections;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The routes that one of Laravel's resource controllers stands for. */
final class LaravelResource {
    /** @param name without that of its group */
    record Entry(String method, String path, String action, String name) {}

    /** @param member whether it is about one of the resources */
    private record Action(String name, String method, boolean member) {}

    private static final List<Action> ACTIONS = List.of(
            new Action("index", "GET", false),
            new Action("create", "GET", false),
            new Action("store", "POST", false),
            new Action("show", "GET", true),
            new Action("edit", "GET", true),
            new Action("update", "PUT", true),
            new Action("update", "PATCH", true),
            new Action("destroy", "DELETE", true));

    private LaravelResource() {}

    /** @param written such as "photos", "photos.comments" or "admin/photos" */
    static List<Entry> entries(Code call, String written) {
        boolean single = call.name().endsWith("ingleton");
        String name = written.substring(written.lastIndexOf('/') + 1);
        String prefix = written.substring(0, written.length() - name.length());
        List<String> levels = Splitter.on('.').splitToList(name);
        String last = Iterables.getLast(levels);
        String parents = levels.subList(0, levels.size() - 1).stream()
                .map(level -> level + "/" + parameter(call, level) + "/")
                .collect(Collectors.joining());
        boolean shallow = !CallChains.after(call, "shallow").isEmpty();
        String base = option(call, "names").stream()
                .filter(Code::isString)
                .map(Code::text)
                .findFirst()
                .orElse("");
        List<Entry> entries = new ArrayList<>();
        for (Action action : Lists.filter(ACTIONS, each -> has(call, each.name(), single))) {
            boolean alone = shallow && action.member();
            String path = prefix
                    + (alone ? "" : parents)
                    + last
                    + (action.member() && !single ? "/" + parameter(call, last) : "")
                    + (isForm(action.name()) ? "/" + action.name() : "");
            String usual = (!base.isEmpty() ? base : alone ? last : name) + "." + action.name();
            Code given = Lists.firstOf(option(call, "names"), names -> names.property(action.name()));
            entries.add(new Entry(action.method(), path, action.name(), given == null ? usual : given.text()));
        }
        return entries;
    }

    private static boolean isForm(String action) {
        return action.equals("create") || action.equals("edit");
    }

    private static boolean has(Code call, String action, boolean single) {
        boolean creatable = !CallChains.after(call, "creatable").isEmpty();
        boolean offered = !single
                || action.matches("show|edit|update")
                || (creatable && !action.equals("index"))
                || (action.equals("destroy")
                        && !CallChains.after(call, "destroyable").isEmpty());
        boolean limited = !option(call, "only").isEmpty();
        return offered
                && (limited ? lists(call, "only", action) : !(call.name().startsWith("api") && isForm(action)))
                && !lists(call, "except", action);
    }

    private static boolean lists(Code call, String key, String action) {
        return option(call, key).stream()
                .flatMap(value -> value.elements().stream())
                .anyMatch(element -> element.text().equals(action));
    }

    private static String parameter(Code call, String level) {
        Code given = Lists.firstOf(option(call, "parameters"), names -> names.property(level));
        return "{" + (given == null ? Inflections.singular(level.replace('-', '_')) : given.text()) + "}";
    }

    /** The arguments of a later call of that name, and the value in the array of options. */
    private static List<Code> option(Code call, String key) {
        List<Code> values = new ArrayList<>();
        CallChains.after(call, key).forEach(each -> values.addAll(each.arguments()));
        Code options = call.argument(call.name().endsWith("s") ? 1 : 2);
        Code value = options == null ? null : options.property(key);
        return value == null ? values : Lists.concat(values, List.of(value));
    }
}
