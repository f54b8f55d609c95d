package dev.cairn.query.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.SharedEngine;
import dev.cairn.TestEngine;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.core.Texts;
import dev.cairn.query.MarkedFiles;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each fixture marks every line that sets, reads or mentions the key. */
@ExtendWith(SharedEngine.class)
class SettingsTest {
    @Test
    void springBindsAnySpelling(TestEngine engine) {
        check(engine, "mail.retry-count MAIL_RETRY_COUNT MAIL_RETRYCOUNT ${mail.retryCount}", """
                == src/main/resources/application.yml
                mail:
                  host: a
                  retry-count: 3 «set»
                other:
                  retry-count: ${mail.retry-count:1} «read»
                == src/main/resources/application-dev.properties
                # mail.retry-count=5
                mail.retryCount=4 «set»
                == compose.yml
                services:
                  app:
                    environment:
                      - MAIL_RETRYCOUNT=2 «set»
                == chart/templates/pod.yaml
                {{- if .Values.on }}
                spec:
                  image: {{ .Values.image }}
                  env:
                    - name: MAIL_RETRY_COUNT «set»
                      value: "1"
                {{- end }}
                == src/main/java/app/Mail.java
                package app;
                @ConfigurationProperties(prefix = "mail")
                public class Mail {
                    private int retryCount; «read»
                    public int getRetryCount() { return retryCount; }
                    public void setRetryCount(int n) { retryCount = n; }
                }
                == src/main/java/app/Keys.java
                package app;
                class Keys {
                    static final String AGAIN = "mail.retry-count"; «mention»
                }
                == src/main/java/app/Other.java
                package app;
                class Other {
                    String read(Environment env) { return env.getProperty(Keys.AGAIN); } «read»
                }
                == src/main/java/app/Sender.java
                package app;
                @ConditionalOnProperty(prefix = "mail", name = "retry-count") «read»
                class Sender {
                    @Retryable(maxAttemptsExpression = "${mail.retry-count}") «read»
                    int send(Mail mail) {
                        // "${mail.retry-count}"
                        return mail.getRetryCount(); «read»
                    }
                }
                """);
    }

    @Test
    void dotnetFollowsSectionsAndOptions(TestEngine engine) {
        check(engine, "Queue:Retry:Count Queue__Retry__Count queue:retry:count", """
                == appsettings.json
                {
                  "Queue": {
                    "Retry": { "Count": 3 } «set»
                  },
                  "QueueRetryCount": 1
                }
                == Dockerfile
                FROM scratch
                ENV A=1 \\
                    Queue__Retry__Count=4 «set»
                == Options.cs
                public class QueueOptions {
                    public const string Section = "Queue";
                    public RetryOptions Retry { get; set; }
                }
                public class RetryOptions {
                    public int Count { get; set; } «read»
                }
                == Program.cs
                builder.Services.Configure<QueueOptions>(builder.Configuration.GetSection(QueueOptions.Section));
                var a = builder.Configuration["Queue:Retry:Count"]; «read»
                var b = config.GetSection("Queue").GetValue<int>("Retry:Count"); «read»
                var retry = config.GetSection("Queue").GetSection("Retry");
                var c = retry["Count"]; «read»
                var d = headers["Count"];
                == Worker.cs
                class Worker {
                    int Tries(QueueOptions options) => options.Retry.Count; «read»
                }
                """);
    }

    @Test
    void aConnectionStringIsReadByItsName(TestEngine engine) {
        check(engine, "ConnectionStrings:Redis", """
                == appsettings.json
                { "ConnectionStrings": { "Redis": "localhost" } } «set»
                == Program.cs
                var address = builder.Configuration.GetConnectionString("Redis"); «read»
                == Cache.cs
                builder.AddRedisClient("redis"); «read»
                builder.AddHttpClient("redis");
                """);
    }

    @Test
    void aVariableIsFoundInEveryLanguage(TestEngine engine) {
        check(engine, "SMTP_HOST $SMTP_HOST process.env.SMTP_HOST", """
                == .env
                SMTP_HOSTS=a
                SMTP_HOST=localhost «set»
                == .github/workflows/ci.yml
                env:
                  SMTP_HOST: mail «set»
                == Dockerfile
                ENV SMTP_HOST mail «set»
                == compose.yml
                services:
                  app:
                    environment:
                      SMTP_HOST: ${SMTP_HOST:-mail} «set» «read»
                == fly.toml
                [env]
                SMTP_HOST = "mail" «set»
                == run.sh
                export SMTP_HOST=mail «set»
                == a.ts
                const one = process.env.SMTP_HOST; «read»
                const two = import.meta.env['SMTP_HOST']; «read»
                const { PORT,
                  SMTP_HOST: host } = process.env; «read»
                const three = this.configService.get<string>('SMTP_HOST'); «read»
                process.env.SMTP_HOST = 'x'; «set»
                throw new Error('SMTP_HOST is missing'); «mention»
                == a.py
                import os
                one = os.environ["SMTP_HOST"] «read»
                two = os.getenv("SMTP_HOST", "") «read»
                == a.go
                package a
                type Config struct {
                    Host string `env:"SMTP_HOST"` «read»
                }
                func f(c Config) {
                    os.Getenv("SMTP_HOST") «read»
                    viper.GetString("smtp.host") «read»
                    print(c.Host) «read»
                }
                == a.rb
                ENV.fetch("SMTP_HOST") «read»
                == a.php
                <?php env('SMTP_HOST'); «read»
                == a.rs
                fn f() { std::env::var("SMTP_HOST"); } «read»
                """);
    }

    @Test
    void pydanticAddsItsPrefix(TestEngine engine) {
        check(engine, "SHOP_PAGE_SIZE", """
                == .env
                SHOP_PAGE_SIZE=5 «set»
                PAGE_SIZE=6
                == config.py
                from pydantic_settings import BaseSettings, SettingsConfigDict
                class Options(BaseSettings):
                    model_config = SettingsConfigDict(env_prefix="shop_")
                    page_size: int = 10 «read»
                options = Options()
                == views.py
                from config import options
                def page():
                    return options.page_size «read»
                """);
    }

    @Test
    void aDjangoSettingIsSetInItsModule(TestEngine engine) {
        check(engine, "PAGE_SIZE", """
                == site/settings.py
                PAGE_SIZE = 10 «set»
                == site/views.py
                from django.conf import settings
                one = settings.PAGE_SIZE «read»
                two = getattr(settings, "PAGE_SIZE", 1) «read»
                """);
    }

    @Test
    void anIniFilesKeyIsReadThroughItsSectionAndSetInAnExampleFile(TestEngine engine) {
        check(engine, "CACHE_URL", """
                == config.ini
                [server]
                CACHE_URL = «set»
                == env-example-local
                CACHE_URL=memory «set»
                == options.py
                print(config["server"]["CACHE_URL"]) «read»
                """);
    }

    @Test
    void configInCodeHasNestedKeys(TestEngine engine) {
        check(engine, "mail.smtp.host", """
                == config/mail.php
                <?php
                return [
                    'host' => 'other',
                    'smtp' => [
                        'port' => env('PORT', 25),
                        'host' => 'localhost', «set»
                    ],
                ];
                == app/Send.php
                <?php config('mail.smtp.host'); «read»
                == app/Config/mail.php
                <?php
                return ['smtp' => ['host' => 'relay']]; «set»
                == app/Switch.php
                <?php config()->set('mail.smtp.host', 'other'); «set»
                config()->get('mail.smtp.host'); «read»
                == src/mail.config.ts
                export default registerAs('mail', () => ({
                  smtp: {
                    port: dev ? host : 25,
                    host: 'localhost', «set»
                  },
                }));
                == src/send.ts
                config.get('mail.smtp.host'); «read»
                """);
    }

    @Test
    void halfASettingStillAnswersAndNoSecretIsShown(TestEngine engine) {
        MarkedFiles.write(engine, """
                == .env
                API_TOKEN=x7Kq9vTz2LmW8rBn4YcD
                == a.py
                import os
                MAX_ROWS = 5
                print(os.getenv("ONLY_READ"), MAX_ROWS)
                """);

        assertThat(engine.graph("API_TOKEN", null).targets())
                .extracting(Place::signature)
                .containsExactly("API_TOKEN=[masked]");
        assertThat(engine.graph("ONLY_READ", null).edges())
                .extracting(GraphResult.GraphEdge::text)
                .containsExactly("print(os.getenv(\"ONLY_READ\"), MAX_ROWS)");
        assertThat(engine.graph("MAX_ROWS", Relation.REFERENCES).targets())
                .extracting(Place::kind)
                .containsExactly("constant");
        assertThatThrownBy(() -> engine.graph("NOWHERE", null)).hasMessageContaining("No indexed symbol");
        assertThatThrownBy(() -> engine.graph("API_TOKEN", Relation.CALLEES)).hasMessageContaining("is a setting");
    }

    private static void check(TestEngine engine, String spellings, String fixture) {
        List<String> expected = MarkedFiles.write(engine, fixture);
        for (String key : Texts.words(spellings)) {
            GraphResult result = engine.graph(key, Relation.REFERENCES);
            List<String> found = new ArrayList<>();
            result.targets().forEach(place -> found.add("set " + place.path() + ":" + place.startLine()));
            result.edges().forEach(edge -> found.add("read " + edge.from().path() + ":" + edge.line()));
            result.mentions().forEach(line -> found.add("mention " + line.path() + ":" + line.line()));
            assertThat(found).as(key).containsExactlyInAnyOrderElementsOf(expected);
        }
    }
}
