package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.GraphRequest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedEngine.class)
class EdgesTest {
    @Test
    void aLibrarysNamesakeGetsNoEdge(TestEngine project) {
        project.write("Util.java", "class Util { static int parseInt(String s) { return 0; } }")
                .write("Port.java", "class Port { int of(String s) { return Integer.parseInt(s); } }")
                .write("Size.java", "class Size { int of(String s) { return Util.parseInt(s); } }");

        assertThat(Shop.callersOf(project.start(), "Util.parseInt")).containsExactly("Size.java:1");
    }

    @Test
    void aCallThroughAFieldGoesToTheFieldsType(TestEngine project) {
        project.write("mailer.ts", "export class Mailer { send() {} }").write("outbox.ts", """
                import { Mailer } from "./mailer";
                export class Outbox {
                  constructor(private mailer: Mailer) {}
                  send() { this.mailer.send(); }
                }
                """);

        assertThat(Shop.callersOf(project.start(), "Mailer.send")).containsExactly("outbox.ts:4");
        assertThat(Shop.callersOf(project, "Outbox.send")).isEmpty();
    }

    @Test
    void editingOnlyTheDefiningFileGivesTheCallersOfACleanRebuild(TestEngine project) {
        project.write("util.py", "def log(): pass\n");
        Stream.of("a", "b").forEach(name -> project.write(name + ".py", "import util\nutil.log()\nutil.later()\n"));
        assertThat(Shop.callersOf(project.start(), "log")).containsExactly("a.py:2", "b.py:2");

        project.write("util.py", "def later(): pass\n\ndef log(level=0):\n    pass\n");

        assertThat(Shop.callersOf(project, "log")).containsExactly("a.py:2", "b.py:2");
        assertThat(Shop.callersOf(project, "later")).containsExactly("a.py:3", "b.py:3");
        IndexContents.assertClean(project);
    }

    @Test
    void everyWayOfExportingLeadsToTheFunction(TestEngine project) {
        project.write("lib.ts", """
                        function work() {}
                        export { work as labour };
                        export default work;
                        export const toil = work;
                        """)
                .write("a.ts", "import { labour } from './lib';\nlabour();\n")
                .write("b.ts", "import anything from './lib';\nanything();\n")
                .write("c.ts", "import { toil } from './lib';\ntoil();\n");

        assertThat(Shop.callersOf(project.start(), "work")).containsExactly("a.ts:2", "b.ts:2", "c.ts:2");
    }

    @Test
    void aNearNamesakesEdgesAreNeverGiven(TestEngine project) {
        project.write("users.py", "def find_user(): pass\ndef find_users(): pass\nfind_users()\nfind_users()\n")
                .start();

        assertThat(Shop.callersOf(project, "find_user")).isEmpty();
        assertThatThrownBy(() -> Shop.callersOf(project, "find_us")).hasMessageContaining("find_users");
    }

    @Test
    void aClassBehindAnExportMacroHasItsEdge(TestEngine project) {
        project.write("shapes.h", "class Base {};\nclass API_EXPORT Derived : public Base {};\n")
                .start();

        assertThat(project.graph("Derived", GraphRequest.Relation.SUPERTYPES).edges())
                .extracting(edge -> edge.to().symbol())
                .containsExactly("Base");
    }
}
