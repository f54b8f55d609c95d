package dev.cairn;

import java.util.Optional;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Lets -Dcairn.tries and -Dcairn.seed override a property's own, for a long run. */
public final class MoreTries implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        Optional.ofNullable(Integer.getInteger("cairn.tries")).ifPresent(context.attributes()::setTries);
        Optional.ofNullable(System.getProperty("cairn.seed")).ifPresent(context.attributes()::setSeed);
        return property.execute();
    }
}
