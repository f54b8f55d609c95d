package dev.cairn.server.hook;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.Cairn;
import dev.cairn.api.Access;
import dev.cairn.api.Call;
import dev.cairn.api.Session;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HooksTest {
    @Test
    void aMapThatIsLateGivesWayToTheOverview(@TempDir Path scratch) throws IOException {
        Path shop = scratch.toRealPath().resolve("shop");
        write(shop.resolve("app/tax.py"), "def tax():\n    return 1\n");
        write(shop.resolve("app/cart.py"), "from app.tax import tax\n\ndef total():\n    return tax()\n");
        CompletableFuture<String> replied = new CompletableFuture<>();
        try (Cairn cairn = Cairn.open(DataDirectory.at(scratch.resolve("home")));
                Session real = cairn.connect(new Access(List.of(shop), List.of(), Map.of(), false))) {
            real.awaitSearchable(Call.plain());
            Session late = (Session) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Session.class}, (proxy, method, arguments) -> {
                        if (method.getName().equals("graph")) {
                            replied.join();
                        }
                        return method.invoke(real, arguments);
                    });
            Hooks.Caller caller = new Hooks.Caller() {
                @Override
                public void withSession(Path project, Consumer<Session> use) {
                    use.accept(late);
                }

                @Override
                public void reply(String reply) {
                    replied.complete(reply);
                }

                @Override
                public Duration patience() {
                    return Duration.ofMillis(1);
                }
            };

            byte[] start = "{\"hook_event_name\": \"SessionStart\"}".getBytes(StandardCharsets.UTF_8);
            new Hooks().answer(start, shop, scratch, caller, Call.plain());
        }

        assertThat(replied.getNow("")).contains("2 files (python 2)", "app/tax.py:1-2 tax");
    }
}
