package dev.cairn.link.modules;

/** The paths of a project that is made of several indexed folders. */
public final class JoinedPaths {
    /** No real path starts with it, as none can hold it. */
    private static final String MARK = "\0";

    private JoinedPaths() {}

    /** What stands before the paths of a folder. It ends with the folder's name, which some build systems go by. */
    public static String prefix(int folder, String name) {
        return MARK + folder + "/" + name;
    }

    static boolean areInDifferentFolders(String one, String other) {
        return one.startsWith(MARK) && !other.startsWith(one.substring(0, one.indexOf('/') + 1));
    }
}
