package dev.cairn.format.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Contract;
import dev.cairn.api.LinkType;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.link.FixtureProject;
import dev.cairn.link.generic.GenericLinker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The languages of {@code MoreLanguages}. In a source, {@code «kind Owner.name»} marks a symbol at its name. */
class MoreLanguagesTest {
    private static final Pattern MARK = Pattern.compile("«(\\w+) ([^»]*[.])?([^».]+)»");

    private final FixtureProject project = new FixtureProject();
    private final Map<String, Contract> contracts = new HashMap<>();

    @Test
    void rust() {
        add("src/lib.rs", """
                mod store;
                use crate::store::{Disk, Store as Keep};
                cfg_rt! {
                    /// Runs tasks.
                    #[derive(Debug)]
                    pub struct «struct Runner»<T> { «field Runner.disk»: Box<Disk>, «field Runner.task»: T }

                    impl<T> Runner<T> {
                        pub async fn «method Runner.run»(&self, times: u8) -> bool {
                            assert!(self.disk.save());
                            Disk::open().save()
                        }
                    }
                }
                macro_rules! «macro twice» { () => { fn hidden() {} } }
                enum «enum State» { «constant State.Idle», «struct State.Busy» { «field State.Busy.since»: u8 } }
                mod «module tests» { const «constant tests.LIMIT»: u8 = 1; }
                """);
        add("src/store.rs", """
                pub trait «trait Store» { fn «method Store.save»(&self) -> bool; }
                pub struct «struct Disk»;
                impl Disk { pub fn «method Disk.open»() -> Self { Disk } }
                impl Store for Disk { fn «method Disk.save»(&self) -> bool { true } }
                """);
        assertThat(contract("Runner").doc()).isEqualTo("Runs tasks.");
        assertThat(contract("Runner").decorators()).containsExactly("#[derive(Debug)]");
        assertThat(contract("Runner.run").async()).isTrue();
        assertThat(parameters("Runner.run")).containsExactly("times u8");
        check(LinkType.IMPORTS, "src/lib.rs -> Store", "src/lib.rs -> Disk", "src/lib.rs -> Store");
        check(LinkType.OVERRIDES, "Disk.save -> Store.save");
        check(LinkType.CALLS, "Runner.run -> Disk.save", "Runner.run -> Disk.open", "Runner.run -> Disk.save");
    }

    @Test
    void kotlin() {
        add("Store.kt", """
                package app.store

                fun interface «interface Store» {
                    fun «method Store.save»(text: String)
                }
                open class «class Disk»(val «field Disk.size»: Int) {
                    fun «method Disk.flush»() {}
                    companion object {
                        const val «constant Disk.BLOCK» = 512
                    }
                }
                """);
        add("Main.kt", """
                package app

                import app.store.Disk
                import app.store.Store

                /** Keeps notes. */
                class «class Notes»(private val «field Notes.disk»: Disk, inner: Store) : Store by inner {
                    val «property Notes.spare» = Disk(1)

                    override suspend fun «method Notes.save»(text: String) {
                        when (text) {
                            is String if text.isEmpty() -> disk.flush()
                            else -> spare.flush()
                        }
                        log(text)
                    }
                }
                fun «function log»(text: String, level: Int = 0) {}
                enum class «enum Level» { «constant Level.LOW» }
                """);
        assertThat(contract("Notes").doc()).isEqualTo("Keeps notes.");
        assertThat(parameters("log")).containsExactly("text String", "level Int");
        check(LinkType.IMPORTS, "Main.kt -> Disk", "Main.kt -> Store");
        check(LinkType.IMPLEMENTS, "Notes -> Store");
        check(
                LinkType.CALLS,
                "Notes.spare -> Disk",
                "Notes.save -> Disk.flush",
                "Notes.save -> Disk.flush",
                "Notes.save -> log");
    }

    @Test
    void scala() {
        add("Store.scala", """
                package app.store
                trait «trait Store» { def «method Store.save»(text: String): Unit }
                class «class Disk» { def «method Disk.flush»(): Unit = () }
                object «class Log» { def «method Log.write»(text: String): Unit = () }
                """);
        add("Main.scala", """
                package app
                import app.store.Store
                import app.store.{Disk => Drive, Log}

                /** Keeps notes. */
                class «class Notes»(disk: Drive) extends Store {
                  val «field Notes.spare» = new Drive()
                  def «method Notes.save»(text: String): Unit = {
                    disk.flush()
                    Log.write(text)
                  }
                }
                """);
        assertThat(contract("Notes").doc()).isEqualTo("Keeps notes.");
        check(LinkType.IMPORTS, "Main.scala -> Store", "Main.scala -> Disk", "Main.scala -> Log");
        check(LinkType.OVERRIDES, "Notes.save -> Store.save");
        check(LinkType.CALLS, "Notes.spare -> Disk", "Notes.save -> Disk.flush", "Notes.save -> Log.write");
    }

    @Test
    void ruby() {
        add("lib/app/store.rb", """
                module «module App»
                  class «class App.Store»
                    «constant App.Store.LIMIT» = 3
                    attr_reader :«property App.Store.size»
                    def «constructor App.Store.initialize»(size); end
                    def «method App.Store.flush»; end
                    def self.«method App.Store.open»; end
                  end
                end
                """);
        add("lib/app/notes.rb", """
                require_relative "store"

                module «module App»
                  # Keeps notes.
                  class «class App.Notes» < Store
                    # @param text [String] what to keep
                    def «method App.Notes.save»(text)
                      raise ArgumentError if text.empty?
                      spare = Store.new(1)
                      spare.flush
                      flush
                      App::Store.open
                    end
                  end
                end
                """);
        assertThat(contract("App.Notes").doc()).isEqualTo("Keeps notes.");
        assertThat(contract("App.Notes.save").thrown()).containsExactly("ArgumentError");
        assertThat(parameters("App.Notes.save")).containsExactly("text String");
        check(LinkType.IMPORTS, "lib/app/notes.rb -> App");
        check(LinkType.EXTENDS, "App.Notes -> App.Store");
        check(
                LinkType.CALLS,
                "App.Notes.save -> App.Store.Store",
                "App.Notes.save -> App.Store.flush",
                "App.Notes.save -> App.Store.flush",
                "App.Notes.save -> App.Store.open");
    }

    @Test
    void php() {
        add("Store.php", """
                <?php
                namespace App\\Storage;
                interface «interface Store» { public function «method Store.save»(string $text): void; }
                class «class Disk» {
                    const «constant Disk.BLOCK» = 512;
                    public static function «method Disk.open»(): self { return new self(); }
                    public function «method Disk.flush»() { throw new \\Error(); }
                }
                class «class Error» {}
                """);
        add("Notes.php", """
                <?php
                namespace App;
                use App\\Storage\\{Disk, Store as Keep};

                /** Keeps notes. */
                final class «class Notes» implements Keep {
                    private ?Disk $«property Notes.spare» = null;
                    public function «constructor Notes.__construct»(private Disk $«field Notes.disk») {}
                    public function «method Notes.save»(string $text): void {
                        $this->disk->flush();
                        $this->spare?->flush();
                        $opened = Storage\\Disk::open();
                        $opened->flush();
                        \\App\\Storage\\Disk::open();
                    }
                }
                """);
        assertThat(contract("Notes").doc()).isEqualTo("Keeps notes.");
        check(LinkType.IMPORTS, "Notes.php -> Disk", "Notes.php -> Store");
        check(LinkType.IMPLEMENTS, "Notes -> Store");
        check(
                LinkType.CALLS,
                "Disk.open -> Disk",
                "Notes.save -> Disk.flush",
                "Notes.save -> Disk.flush",
                "Notes.save -> Disk.open",
                "Notes.save -> Disk.open",
                "Notes.save -> Disk.flush");
    }

    @Test
    void c() {
        add("list.h", """
                #ifndef LIST_H
                #define LIST_H
                #define «macro MAX»(a, b) ((a) > (b) ? (a) : (b))
                typedef struct «struct node» { struct node *«field node.next»; } node;
                typedef struct { node *«field list.head»; void (*«field list.drop»)(void *item); } «struct list»;
                /** Counts the nodes. */
                LIST_API(int) «function count»(const list *all);
                #endif
                """);
        add("list.c", """
                #include "list.h"
                static int length(node *first);
                static const int «constant NONE» = 0;
                int «function count»(const list *all) {
                    int total = length(all->head);
                    return MAX(total, NONE);
                }
                static int «function length»(node *first) { return strlen(""); }
                """);
        assertThat(contract("count").doc()).isEqualTo("Counts the nodes.");
        assertThat(parameters("count")).containsExactly("all list");
        check(LinkType.IMPORTS, "list.c -> list.h");
        check(LinkType.CALLS, "count -> length", "count -> MAX");
    }

    @Test
    void cppWithMacrosAroundItsDeclarations() {
        add("shapes.h", """
                LIB_BEGIN_NAMESPACE
                class «class Base» {
                 public:
                  virtual void «method Base.draw»() const = 0;
                };

                /// Draws itself.
                class API_EXPORT «class Derived» : public Base {
                 public:
                  LIB_CONSTEXPR «constructor Derived.Derived»(int size) LIB_NOEXCEPT : size_(size) {}
                  «method Derived.~Derived»();
                  template <typename T, LIB_ENABLE_IF(std::is_integral<T>::value)>
                  LIB_INLINE auto «method Derived.scale»(const T& by) -> Derived& { return *this; }
                  bool «method Derived.operator==»(const Derived& other) const;
                  void «method Derived.draw»() const override {}
                 private:
                  int «field Derived.size_»;
                };
                LIB_END_NAMESPACE
                """);
        assertThat(contract("Derived").doc()).isEqualTo("Draws itself.");
        assertThat(parameters("Derived.scale")).containsExactly("by T");
        check(LinkType.EXTENDS, "Derived -> Base");
        check(LinkType.OVERRIDES, "Derived.draw -> Base.draw");
    }

    @Test
    void cppMembersDefinedOutsideTheirClass() {
        add("disk.h", """
                namespace io {
                struct «struct Disk» {
                  void «method Disk.flush»();
                  static Disk* «method Disk.open»();
                };
                }
                """);
        add("disk.cc", """
                #include "disk.h"
                namespace io {
                void Disk::«method Disk.flush»() { open(); }
                }
                void «function save»(std::unique_ptr<io::Disk> disk) {
                  std::lock_guard<std::mutex> lock(guard);
                  disk->flush();
                  auto other = io::Disk::open();
                  other->flush();
                }
                """);
        check(
                LinkType.CALLS,
                "Disk.flush -> Disk.open",
                "save -> Disk.flush",
                "save -> Disk.open",
                "save -> Disk.flush");
    }

    @Test
    void swift() {
        add("Store.swift", """
                protocol «interface Store» { func «method Store.save»(_ text: String) }
                struct «struct Disk» {
                    «constructor Disk.init»(size: Int) {}
                }
                extension Disk {
                    func «method Disk.flush»() {}
                }
                enum «enum Level» { case «constant Level.low», «constant Level.high» }
                """);
        add("Notes.swift", """
                import Foundation

                /// Keeps notes.
                final class «class Notes»: Store {
                    let «property Notes.disk» = Disk(size: 1)
                    func «method Notes.save»(_ text: String) {
                        disk.flush()
                        self.log(text: text)
                    }
                    private func «method Notes.log»(text: String, level: Int = 0) {}
                }
                """);
        assertThat(contract("Notes").doc()).isEqualTo("Keeps notes.");
        check(LinkType.IMPLEMENTS, "Notes -> Store");
        check(LinkType.CALLS, "Notes.disk -> Disk.Disk", "Notes.save -> Disk.flush", "Notes.save -> Notes.log");
    }

    @Test
    void bash() {
        add("bin/lib.sh", """
                readonly «constant LEVEL»=1
                # Prints a message.
                «function log»() { echo "$LEVEL $1"; }
                """);
        add("bin/deploy.sh", """
                #!/bin/bash
                source "$(dirname "$0")/lib.sh"
                function «function deploy» {
                    local target=$(log start)
                    rsync . "$target"
                }
                """);
        assertThat(contract("log").doc()).isEqualTo("Prints a message.");
        check(LinkType.IMPORTS, "bin/deploy.sh -> LEVEL");
        check(LinkType.CALLS, "deploy -> log");
        check(LinkType.USES, "log -> LEVEL");
    }

    /** Adds a file, whose symbols must be just those that are marked, each on its mark's line. */
    private void add(String path, String marked) {
        Lines lines = new Lines(marked);
        List<String> expected = MARK.matcher(marked)
                .results()
                .map(mark -> lines.lineAt(mark.start()) + " " + mark.group(1) + " " + Snippets.symbolOf(mark))
                .toList();
        String text = MARK.matcher(marked).replaceAll("$3");
        Extraction extraction = Snippets.extract(path, text);
        Snippets.checkLayout(text, extraction.passages());
        List<Passage> symbols = extraction.passages().stream()
                .filter(passage -> passage.contract() != null)
                .toList();
        assertThat(symbols)
                .extracting(symbol -> symbol.nameLine() + " " + symbol.kind() + " " + symbol.symbol())
                .containsExactlyInAnyOrderElementsOf(expected);
        symbols.forEach(symbol -> contracts.putIfAbsent(symbol.symbol(), symbol.contract()));
        project.add(path, text, extraction);
    }

    private Contract contract(String symbol) {
        return contracts.get(symbol);
    }

    private List<String> parameters(String symbol) {
        return contract(symbol).parameters().stream()
                .map(parameter -> parameter.name() + " " + parameter.type())
                .toList();
    }

    private void check(LinkType type, String... links) {
        assertThat(project.describe(new GenericLinker(), type)).as("%s", type).containsExactlyInAnyOrder(links);
    }
}
