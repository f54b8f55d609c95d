package dev.cairn.catalog;

/**
 * What a file offers to code that it does not know, or asks of it. Edges come from matching two of them, within a folder
 * or between folders. In any text, {@link #UNKNOWN} stands for a part that is only known at run time.
 *
 * @param file the id of the file that says so
 * @param line in that file
 * @param chunk the code that it is about: in that file if it asks, anywhere if it offers
 * @param subject the type of an event or message; 0 if there is none
 */
public record Endpoint(Terms terms, int file, int line, long chunk, long subject) {
    public static final String UNKNOWN = "{?}";

    /** Ordinals are stored: add at the end. A router is any text that identifies one; "" is the root. */
    public enum Role {
        /** The key is a path within the router that is the scope. The qualifier is a method, or "*". */
        ROUTE,
        /** The router that is the scope lies under the key's path in the router that is the qualifier. */
        MOUNT,
        /** The router that is the scope is served under the key's path, at the host that the qualifier may name. */
        SERVICE,
        /** A gateway passes paths under the key to the host that is the qualifier, with the scope in the key's place. */
        PROXY,
        /** The key is an address. The qualifier is a method, or "*" if it is not known. A scope is the router that it starts at. */
        REQUEST,
        /** The key is a channel: a topic, or an event's type. The qualifier is a routing key, or "". */
        PUBLISH,
        CONSUME,
        /** The key is a type or a token, and the qualifier a bean's name or "". The scope is the module's folder. */
        INJECT,
        PROVIDE,
        /** The key is a name of a route in the router that is the scope. The qualifier is a method, or "*". */
        ROUTE_NAME,
        /** The key stands before the names of the routes in the router that is the scope. A router may have several. */
        NAMESPACE,
        /** The key is a route's whole name. The qualifier is as for a {@link #REQUEST}. */
        REQUEST_BY_NAME,
        /** A provider that is injected into all that is {@link #GUARDED} in the router that is the scope, or below it. */
        GUARD,
        /** A handler in the router that is the scope. */
        GUARDED,
        /** What is published to the key, with a qualifier that fits this one, goes on to the channel that is the scope. */
        BIND,
        /** The application whose module is the scope runs with the providers of the module that is the key. */
        INCLUDE
    }

    /** Ordinals are stored: add at the end. */
    public enum Trait {
        NONE,
        /** A test client's request, or a channel, that never leaves its process. */
        IN_PROCESS,
        /** The provider to take where several fit. */
        PREFERRED,
        /** An injection of all providers that fit. */
        ALL,
        /** The framework's rules do not prove it. Such a mount counts only for a router that has no other. */
        GUESS,
        /** An injection whose qualifier only chooses among providers that fit equally. */
        HINTED
    }

    /** All that matching goes by. */
    public record Terms(Role role, String key, String qualifier, String scope, Trait trait) {
        public Terms(Role role, String key, String qualifier, String scope) {
            this(role, key, qualifier, scope, Trait.NONE);
        }

        public Terms with(Trait other) {
            return new Terms(role, key, qualifier, scope, other);
        }
    }

    public Role role() {
        return terms.role();
    }

    public String key() {
        return terms.key();
    }

    public String qualifier() {
        return terms.qualifier();
    }

    public String scope() {
        return terms.scope();
    }

    public boolean is(Trait trait) {
        return terms.trait() == trait;
    }
}
