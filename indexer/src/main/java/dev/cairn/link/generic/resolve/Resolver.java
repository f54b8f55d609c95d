package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The parts that resolve the sites of one file. They call each other, and share a limit on the work for one site. */
public final class Resolver {
    private static final int STEPS_PER_SITE = 20_000;
    private static final int MAX_DEPTH = 120;

    public final Facts file;
    public final ProjectFacts sources;
    public final NameLookup names = new NameLookup(this);
    public final MemberLookup members = new MemberLookup(this);
    public final Evaluator evaluator = new Evaluator(this);
    public final WrittenTypes types = new WrittenTypes(this);
    public final TypeHierarchy hierarchy = new TypeHierarchy(this);
    public final CallResolver calls = new CallResolver(this);
    public final Expectations expectations = new Expectations(this);
    public final Containers containers = new Containers(this);
    final CallResults results = new CallResults(this);
    final LibraryCalls library = new LibraryCalls(this);

    /** Those of {@link #file}. They alone decide how a name reaches another file. */
    final LanguageRules rules;

    private final LanguageRules.Factory factory;
    private final Predicate<Facts> installed;
    private int steps;
    private int depth;

    Resolver(Facts file, ProjectFacts sources, LanguageRules.Factory factory) {
        this(file, sources, factory, other -> false);
    }

    /** @param installed tells the files of libraries, where those are in view */
    Resolver(Facts file, ProjectFacts sources, LanguageRules.Factory factory, Predicate<Facts> installed) {
        this.installed = installed;
        this.file = file;
        this.sources = sources;
        this.factory = factory;
        this.rules = factory.create(file.language(), this);
    }

    /** A declaration may be in another language than the file that uses it. */
    LanguageRules rulesOf(Declared declared) {
        Language language = declared.file().language();
        return language.equals(file.language()) ? rules : factory.create(language, this);
    }

    /** Computes a value once. A computation that needs its own result gets {@code inCycle}. */
    static <K, V> V cached(Map<K, V> cache, K key, V inCycle, Supplier<V> computation) {
        V value = cache.putIfAbsent(key, inCycle);
        if (value == null) {
            value = computation.get();
            cache.put(key, value);
        }
        return value;
    }

    /** Whether it is a library's. None is while the project's own edges are made. */
    boolean isInstalled(Declared declared) {
        return installed.test(declared.file());
    }

    boolean is(StandardName meaning, String name) {
        return rules.is(meaning, name);
    }

    void beginSite() {
        steps = 0;
    }

    /** Whether to go one level deeper. Cycles in the source end here. If so, call {@link #leave} afterwards. */
    boolean enter() {
        if (depth >= MAX_DEPTH || ++steps > STEPS_PER_SITE) {
            return false;
        }
        depth++;
        return true;
    }

    void leave() {
        depth--;
    }
}
