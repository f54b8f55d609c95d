package dev.cairn.api;

/** How sure an edge is. Ordinals are stored: add at the end. */
public enum Resolution {
    /** Scope, imports or types prove it. */
    RESOLVED,
    /** The call names a method that the target overrides. Never stored: queries derive it from {@link LinkType#OVERRIDES}. */
    DISPATCH,
    /** Only the name fits. */
    NAME_ONLY
}
