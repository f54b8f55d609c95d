package dev.cairn.source.packages.jvm;

import java.util.regex.Pattern;

/** @param version as it was asked for, so perhaps a range; "" where it is left open */
record Artifact(String group, String id, String version) {
    private static final Pattern PATH_PART = Pattern.compile("(?!.*\\.\\.)\\w[\\w.+-]{0,200}");

    String name() {
        return group + ":" + id;
    }

    Artifact at(String other) {
        return new Artifact(group, id, other);
    }

    /** Whether its group and id can be parts of a path, and cannot lead out of a store. */
    boolean isNamed() {
        return isPathPart(group) && isPathPart(id);
    }

    static boolean isPathPart(String text) {
        return PATH_PART.matcher(text).matches();
    }

    /** The same, and it has one version. */
    boolean isExact() {
        return isNamed() && isPathPart(version) && !Versions.isDynamic(version);
    }

    /** @param suffix such as ".pom" */
    String fileName(String suffix) {
        return id + "-" + version + suffix;
    }

    @Override
    public String toString() {
        return isExact() ? name() + " " + version : name();
    }
}
