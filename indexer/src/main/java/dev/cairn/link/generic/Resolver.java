package dev.cairn.link.generic;

import dev.cairn.format.code.facts.Facts;

/** The parts that resolve the sites of one file. They call each other, and share a limit on the work for one site. */
final class Resolver {
    private static final int STEPS_PER_SITE = 20_000;
    private static final int DEEPEST = 120;

    private final Facts file;
    private final Sources sources;
    private final Names names = new Names(this);
    private final Members members = new Members(this);
    private final Hierarchy hierarchy = new Hierarchy(this);
    private final Evaluator evaluator = new Evaluator(this);
    private final Calls calls = new Calls(this);
    private final ModuleSystem modules;
    private int steps;
    private int depth;

    Resolver(Facts file, Sources sources) {
        this.file = file;
        this.sources = sources;
        this.modules = switch (file.language().modules()) {
            case NODE -> new NodeModules(this);
            case PYTHON -> new PythonModules(this);
            case RUST -> new RustModules(this);
            case GO -> new GoPackages(this);
            case NAMESPACES -> new Packages(this);
        };
    }

    void beginSite() {
        steps = 0;
    }

    /** Whether to go one level deeper. Cycles in the source end here. If so, call {@link #leave} afterwards. */
    boolean enter() {
        if (depth >= DEEPEST || ++steps > STEPS_PER_SITE) {
            return false;
        }
        depth++;
        return true;
    }

    void leave() {
        depth--;
    }

    Facts file() {
        return file;
    }

    Sources sources() {
        return sources;
    }

    Names names() {
        return names;
    }

    Members members() {
        return members;
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    Evaluator evaluator() {
        return evaluator;
    }

    Calls calls() {
        return calls;
    }

    ModuleSystem modules() {
        return modules;
    }
}
