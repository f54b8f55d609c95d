package dev.cairn.format.code;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Source that uses much of each grammar, and ways to break it. */
public final class Samples {
    private static final Map<String, String> BY_PATH = new TreeMap<>(
            Map.of(
                    "A.java", """
                package a.b;
                import static c.D.e;
                import f.*;
                /** Doc 😀. */
                @Marked class A<T extends A<T>> extends B<T> implements C {
                    static final int X = 1, Y = X + 1;
                    A(int... a) { super(a); }
                    T f(List<? extends T> list) throws E {
                        for (var t : list) { list.forEach(each -> each.f(null).new Inner()); }
                        return new B<>(this::f) { @Override public void run() { A.this.f(null); } };
                    }
                    enum E { ONE { void g() {} }, TWO(2); void g() {} }
                }
                """,
                    "a.tsx", """
                import d, { a as b, type T } from './a';
                export * from './a';
                export { b as c };
                /** Doc. */
                @Component({ a: 1 })
                export default class A<T> extends d<T> implements I {
                  constructor(private x: X = new X(), ...rest: Y[]) { super(x); }
                  get y(): T | undefined { return this.x?.y!; }
                  f = async ({ a, b: c }: Props) => <A {...a}>{`${c.d()}`}</A>;
                }
                type F = (this: A<F>, a: F) => F;
                namespace N { export const [p, q] = b(r => r.s); export enum E { A = 1 } }
                """,
                    "a.js", """
                var { a, b: c } = require('./a'), app = exports = module.exports = {};
                // Doc.
                app.x = app.y = function z(n = 1) { this.w = () => z(this.x()); return app; };
                function L() { this.a = new L(); }
                L.prototype.m = function* () { for (const e of this.a) yield e.m(/}/); };
                exports.k = { a, get b() { return this.a; }, c: class extends L {} };
                """,
                    "a.py", """
                from . import a
                from a import *
                import a.b as c
                @decorated
                class A(A, Generic[T]):
                    '''Doc.

                    Args:
                        a: one
                    '''
                    x: "A" = None
                    async def f(self, a: Optional[A], *b, **c) -> list[A]:
                        self.y = [e.f() for e in a.f() if (g := e)]
                        with super().f(lambda h: h) as i:
                            raise Error(f"{i.x}")
                """,
                    "A.cs", """
                global using static A.B;
                using C = A.D<int>;
                namespace A;
                #if DEBUG
                /// <summary>Doc</summary>
                [Marked] partial class B<T>(T t) : B, I where T : new() {
                    public T this[int i] { get => t?.F<T>(a: 1); }
                    B() : this(new()) { foreach (var e in this) if (e is B b) b.G(x => x.G()); }
                    static async Task<B> G(this B b, params int[] c) => await b.G() ?? throw new E();
                }
                #endif
                """,
                    "a.go", """
                package a
                import ( . "a"; b "a/b"; "c/v2" )
                // Doc.
                type ( A[T any] struct { *A; x, y []T }; I interface { I; F(int) (A, error) }; L L )
                const ( X = iota; Y )
                func (a *A[T]) F(n int, r ...b.C) (z A, err error) {
                    for _, e := range a.x { v, _ := e.F(func() {}); v.(I).F(`raw
                `) }
                    return &A{x: make([]T, n)}, nil
                }
                """,
                    "a.vue",
                            "<template><a/></template>\n<script lang=\"ts\">\nexport default { methods: { f() { this.f(); } } }\n</script>\n<style></style>\n"));

    private static final List<String> DEBRIS = List.of(
            "{", "}", "(", ")", "\n", "\n\n", "\"", "/*", "*/", ".", "@", "\0", "😀", "\uD83D", "\f", " ", "=", "this",
            "class ");

    private Samples() {}

    public static Map<String, String> byPath() {
        return BY_PATH;
    }

    /** A few cuts, repeats and insertions. */
    public static String mangle(String text, Random random) {
        StringBuilder mangled = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(4); edits > 0 && !mangled.isEmpty(); edits--) {
            int start = random.nextInt(mangled.length());
            int end = Math.min(mangled.length(), start + random.nextInt(40));
            switch (random.nextInt(4)) {
                case 0 -> mangled.delete(start, end);
                case 1 -> mangled.insert(random.nextInt(mangled.length()), mangled.substring(start, end));
                case 2 -> mangled.insert(start, "\nword".repeat(random.nextInt(8) == 0 ? 120 : 1));
                default -> mangled.insert(start, DEBRIS.get(random.nextInt(DEBRIS.size())));
            }
        }
        return mangled.toString();
    }
}
