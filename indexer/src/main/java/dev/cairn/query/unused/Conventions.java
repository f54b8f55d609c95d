package dev.cairn.query.unused;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The names, paths and annotations by which languages, frameworks and tools find code that nothing calls. */
final class Conventions {
    /** Files that tools read, write or copy from elsewhere. */
    private static final Pattern TOOLS_FILE = Pattern.compile("""
            (?ix)(^|/)( migrations? | migrate | alembic | seeds? | seeders | fixtures? | mocks? | cypress | benches | benchmarks?
                | vendor(ed)? | third[_-]?party | node_modules | wwwroot/lib | (static|public|assets)/(\\w+/)?libs?
                | generated | __generated__ | gen | \\.\\w+ | buildSrc | settings | conf )/(?<!settings/(?![^/]*\\.py$))
            | ^(docs?|examples?|samples?)/
            | [._](gen|g|generated|designer|pb|pb2|pb2_grpc|d|config|conf|stories|story|bench|cy)\\.\\w+$
            | (^|/)( (\\w*settings|conf|config|setup|noxfile|fabfile|dodo|locustfile|hatch_build|wsgi|asgi|\\w*_config|formats)\\.py
                | (gatsby-\\w+|gulpfile|gruntfile|magefile|\\.\\w+rc)\\.\\w+ )$
            | \\.(pyi|kts|ipynb|cshtml|h|hpp|hh)$""");

    /** Files whose exports a web framework takes by their place. */
    private static final Pattern ROUTED_FILE = Pattern.compile("""
            (?x)(^|/)( page | layout | route | loading | error | global-error | not-found | template | default | forbidden
                | unauthorized | sitemap | robots | manifest | (apple-)?icon | (opengraph|twitter)-image | middleware | proxy
                | instrumentation(-client)? | mdx-components | root | hooks\\.\\w+ | entry\\.\\w+ | \\+[\\w.]+ | _app | _document )\\.\\w+$""");

    /** Folders whose files a loader lists, so that nothing imports them. */
    private static final Pattern LOADED_FOLDER = Pattern.compile("""
            (?x)(^|/)( pages | routes | api | functions | plugins? | extensions | commands | handlers | providers | backends
                | adapters | middlewares? | layouts | composables | controllers | tasks | jobs | workers | rules | templatetags )/""");

    /** Functions and variables that a runtime or a framework looks up in a module. */
    private static final Pattern ENTRY = Pattern.compile("""
            (?x) _?main | Main | init | setup | teardown | handler | handle | \\w+_handler | create_app | make_app | includeme | activate
            | deactivate | register | load | loader | action | meta | links | headers | config | metadata | default | pytest_\\w+ | _?load_\\w+_extension | _jupyter_\\w+
            | GET | POST | PUT | PATCH | DELETE | HEAD | OPTIONS | get(Static|ServerSide|Initial)(Props|Paths) | ErrorBoundary | Route
            | generate(Metadata|StaticParams|Viewport) | reportWebVitals | onRequest\\w* | __\\w+__ | _ | \\w*VERSION""");

    /** Methods that a language or a library calls on any object that has them. */
    private static final Pattern PROTOCOL = Pattern.compile("""
            (?xi) __\\w+ | main | (invoke|handle|consume|execute|dispose|bind|run|call|start|stop|process)(async)? | configure\\w*
            | create\\w*hostbuilder | buildwebhost | get(async)?enumerator | getawaiter | getresult | movenext | deconstruct
            | (try)?parse | shouldserialize\\w+ | add | apply | unapply(seq)? | when | select(many)? | where | equals | (get)?hashcode
            | to_?(string|json|s|str|h|a|param|proc) | valueof | of | from(string)? | compare(to)? | clone | finalize | inspect
            | (read|write)(object|objectnodata|resolve|replace|external|line|lines|to|from|at|byte|string|header)? | close | shutdown
            | flush | seek | tell | fileno | open | next | then | keys | items | values | each | get | set | render | transform
            | serialVersionUID | serialPersistentFields | CREATOR | initialize | method_missing | respond_to_missing | perform
            | (go)?string | error | unwrap | is | as | format | len | less | swap | push | pop | scan | value | reset | type | timeout
            | temporary | hijack | header | servehttp | roundtrip | (un)?marshal\\w* | (gob)?(en|de)code\\w* | logvalue | tablename
            | validate\\w* | (before|after|on)(_\\w+|(?-i:[A-Z])\\w*) | ng(?-i:[A-Z])\\w+ | \\w+Callback | handleEvent | describe | collect
            | process_\\w+ | model_\\w+ | db_for_\\w+ | allow_\\w+ | authenticate | get_user | has_\\w*perms? | _repr_\\w+ | _missing_
            | filter | resolve_\\w+ | boot | register | up | down | subscribe | terminate | awake | (late|fixed)?update | \\w+_(load|start)""");

    /** Classes that are found by their names, and whose public methods are called by theirs. */
    private static final Pattern FOUND_CLASS = Pattern.compile("""
            (?x) Startup\\w* | Program | Query | Mutation | Subscription | Meta | Config | Companion | \\w*( Controller | Middleware
            | ViewComponent | Hub | Migration | Seeder | Policy | Resolvers? | Plugin | Listener | Observer | Handler | Consumer
            | MBean | MXBean | Module | Command | Job | Endpoints? | Backend | Router | RepositoryImpl | CustomImpl )""");

    /** Annotations that make no framework call or create what they stand on. */
    private static final Set<String> INERT = Texts.wordSet("""
            Deprecated deprecated Obsolete SuppressWarnings Suppress SuppressMessage SafeVarargs Nullable NonNull NotNull Nonnull
            VisibleForTesting Transactional MethodImpl Pure Flags JvmStatic JvmOverloads Throws FunctionalInterface
            Data Getter Setter Builder ToString EqualsAndHashCode NoArgsConstructor AllArgsConstructor RequiredArgsConstructor
            Slf4j UtilityClass staticmethod classmethod dataclass cache lru_cache contextmanager asynccontextmanager final
            inline must_use derive doc""");

    /** Annotations of a class that holds behaviour, and is never serialised. */
    private static final Set<String> SERVICES =
            Texts.wordSet("Service Repository RestController Controller Injectable");

    /** With these, a framework creates a class, and calls only the methods that are annotated themselves. */
    private static final Set<String> MANAGED = Texts.wordSet("""
            Component Configuration SpringBootApplication RequestMapping Validated RefreshScope Timed Profile Primary Singleton
            Entity Table Document Embeddable JsonIgnoreProperties JsonInclude ApiTags UseGuards""");

    /** Code that picks members by a name that it computes. */
    private static final Map<String, Pattern> REFLECTION = Map.of(
            "python",
                    Pattern.compile(
                            "getattr\\((self|cls|sys\\.modules)|globals\\(\\)|getmembers\\(|\\b(dir|vars)\\((self|cls)?\\)|Fire\\("),
            "node", Pattern.compile("\\b(this|window|globalThis|exports)\\[[^'\"\\d]|\\beval\\("),
            "ruby", Pattern.compile("\\b(public_|__)?send(__)?[( ]|const_get|\\bmethod\\("),
            "php", Pattern.compile("(->|::)\\{?\\$\\w+}?\\(|call_user_func|method_exists|\\bconstant\\("),
            "jvm", Pattern.compile("\\.get(Declared)?(Methods\\(|Fields\\(|(Method|Field)\\(\\w)"),
            "dotnet", Pattern.compile("\\.Get(Runtime)?(Methods?|Fields?|Members?)\\("),
            "go", Pattern.compile("MethodByName\\(|NumMethod\\("),
            "bash", Pattern.compile("(?m)\\beval |^\\s*\"?\\$[{@1]"));

    private Conventions() {}

    /** Tests, and files that are generated, vendored or read by a tool. */
    static boolean isExempt(StoredFile file) {
        return file.kind() != ContentKind.CODE
                || file.generated()
                || TestPaths.isTest(file.path())
                || TOOLS_FILE.matcher(file.path()).find();
    }

    static boolean isRouted(String path) {
        return ROUTED_FILE.matcher(path).find();
    }

    static boolean isInLoadedFolder(String path) {
        return LOADED_FOLDER.matcher(path).find();
    }

    static boolean usesReflection(String language, String text) {
        Pattern calls = REFLECTION.get(Packages.ecosystemOf(language));
        return calls != null && calls.matcher(text).find();
    }

    static boolean isFoundByName(Symbol symbol) {
        if (symbol.isType()) {
            return symbol.kind().equals("class")
                    && FOUND_CLASS.matcher(symbol.name()).matches();
        }
        return (symbol.isMember() ? PROTOCOL : ENTRY).matcher(symbol.name()).matches();
    }

    static boolean isAnnotated(Symbol symbol) {
        return !INERT.containsAll(symbol.decorators());
    }

    static boolean isService(Symbol type) {
        return type.decorators().stream().anyMatch(SERVICES::contains);
    }

    /** Whether a framework may call any of a class's public methods. */
    static boolean exposesMethods(Symbol type) {
        return type.decorators().stream()
                        .anyMatch(name -> !INERT.contains(name) && !SERVICES.contains(name) && !MANAGED.contains(name))
                || (isFoundByName(type) && !isService(type));
    }
}
