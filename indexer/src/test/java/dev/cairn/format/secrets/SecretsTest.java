package dev.cairn.format.secrets;

import static dev.cairn.format.secrets.Marked.check;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private static final String KEY_LINE = "TWFkZSB1cCBmb3IgYSB0ZXN0LCBhbmQgbm8ga2V5IGF0IGFsbCAwMTIzNDU2Nzg5";
    private static final String BEGIN = "-----BEGIN RSA PRIVATE" + " KEY-----";
    private static final String END = "-----END RSA PRIVATE" + " KEY-----";

    @Test
    void masksYamlValuesButNotPlaceholders() {
        check("application.yml", """
                spring:
                  datasource:
                    url: postgres://app:«p@ss-w0rd»@db:5432/app
                    username: app
                    password: «correct horse battery» # rotate
                    admin-password: '«it''s mine»'
                    other-password: ${DB_PASSWORD}
                    fallback-password: ${DB_PASSWORD:«letmein»}
                    password-min-length: 12
                  client-secret: |
                    «first line»
                    «second line»
                  flow: {user: a, password: «swordfish», port: 1}
                  token: «a1b2c3d4»
                  id-token: write
                  use-password: true
                  secret:
                    name: mounted
                env:
                  - name: DB_PASSWORD
                    value: «swordfish»
                  - API_KEY=«swordfish»
                ---
                kind: Secret
                data:
                  anything: «c3dvcmRmaXNo»
                type: Opaque
                """);
    }

    @Test
    void masksOtherConfigFormats() {
        check("a.json", """
                {"apiKey": "«a\\"b-c»", "password": "Password", "registry-auth-token": "^3.0.1",
                 "db": "Server=db;User=sa;Password=«swordfish»;", "token": "keyword.control"}
                """);
        check("b.json", "{\"input_token\": \"ExclusiveStartShardId\", \"result_key\": \"ComplianceByConfigRules\"}");
        check("a.ini", "password = «пароль»\nsecret = «!@#^&*»\ntoken = «a-long-made-up-phrase»\n");
        check("a.properties", "db.password = «two words»\ndb.user=app\njwt.secret:«abc»\n");
        check("a.toml", "[db]\npassword = \"\"\"\n«swordfish»\n\"\"\"\nsecret_key = '«abc\\»'\n");
        check("settings.xml", """
                <server><password>«swordfish»</password><passphrase>${env.PHRASE}</passphrase>
                <add key="ApiKey" value="«swordfish»"/><db password="«swordfish»" user="app"/></server>
                """);
        check("run.sh", "export DB_PASS=«swordfish»\nTOKEN=$(cat f)\nPASSWORD=\"$1\"\nrun --password «hunter2» -v\n");
        check("Dockerfile", "ENV API_KEY «abc123def»\nARG NPM_TOKEN\n");
        check("locales/fr.json", "{\"password\": \"Mot de passe\"}");
        assertThat(Secrets.mask("a.json", "{\"password\": 123456}")).isEqualTo("{\"password\": \"[masked]\"}");
    }

    @Test
    void masksLiteralsInCodeButNeverIdentifiers() {
        check("a.ts", """
                const password: string = "«swordfish»";
                const apiKey = process.env.API_KEY || '«dev-1234»';
                const secret = readSecret(name), token = "identifier", other = { password: input.password };
                const ACCESS_TOKEN = "access_token", API_KEY = "X-Api-Key", PASSWORD = "db.password";
                log("password: " + password + " and token=" + token + "!");
                const type = hidden ? "password" : "text";
                const errors = { password: "Must have eight letters" };
                client.setPassword("«swordfish»"); props.put("password", "«hunter2»"); pick("password", "email");
                const session = { token: "«9f8e7d6c5b4a»", secret: `${prefix}-x` };
                if (password == "") { send("{\\"password\\":\\"«swordfish»\\"}"); }
                """);
        check("a.py", "connect(password=password, secret=b'«swordfish»')\nconfig['SECRET_KEY'] = '«so-very-secret»'\n");
        check("a.c", "#define WIFI_PASSWORD \"«swordfish»\"\nchar password[] = \"«swordfish»\";\n");
        check(
                "README.md",
                "Password: choose a long one.\n\n    export API_KEY=«abc123def»\n\nhttps://user:password@host\n");
    }

    @Test
    void masksIssuedTokensUnderAnyName() {
        check(
                "A.java",
                "f(\"«gh" + "p_" + "a1B2".repeat(9) + "»\", \"«AK" + "IA" + "A1B2".repeat(4)
                        + "»\", \"sk-spinner-wave-large-2\");");
        check("notes.txt", "Authorization: Bearer «" + "a1B2".repeat(6) + "»\nAuthorization: Bearer $TOKEN\n");
    }

    @Test
    void masksTheSecretsOfAnEnvFileUnderAnyNameAndShowsItsSettings() {
        for (String path :
                List.of(".env", "app/.env.local", "prod.env", ".ENV", ".env~", ".env.example", "variables")) {
            check(path, """
                    # Note: the database
                    SMTP_PORT=587
                    SMTP_HOST=smtp.eu-west-1.example.com
                    export APP_NAME="Corner Shop" # remark
                    LOCALE=en_US.UTF-8
                    REGION=eu-central-1
                    MODEL=gpt-4o-mini
                    CHARSET=utf8mb4
                    JWT_ALGORITHM=HS256
                    TOKEN_TTL=3600
                    PASSWORD_MIN_LENGTH=12
                    AUTH_PROVIDER=keycloak
                    MAIL_FROM=shop@example.com
                    CACHE_URL=redis://cache:6379/0
                    EMPTY=
                    DB_PASSWORD=«swordfish»
                    API_TOKEN="«swordfish»" # remark
                    WAREHOUSE=«q8Zr2LmX0vTk»
                    # OLD=«9f8e7d6c5b4a39281706»
                    HOOK=https://example.com/hooks/«Zr8q2LmX0vTkq8Zr2LmX»
                    """);
        }
        check(".env", "BLOB=\"«Zr8q2LmX0vTkq8Zr2LmX»\n«q8Zr2=LmX0vTkZr8q2Lm»\"\nPORT=80\n");
        check(".env.ts", "export const port = 8080;\n");
    }

    @Test
    void masksEmbeddedKeysAndKeepsTheCodeAroundThem() {
        check(
                "A.java",
                "String k = \"%s\\n\"\n + \"«%s»\\n\"\n + \"«QUJD»\\n\"\n + \"%s\";".formatted(BEGIN, KEY_LINE, END));
        check("a.md", "Like this:\n%s\n«%s»\n«QQ==»\n%s\n".formatted(BEGIN, KEY_LINE, END));
        check("A.java", "pem.replace(\"%s\", \"\").replace(\"%s\", \"\");".formatted(BEGIN, END));
    }

    @Test
    void tellsKeyFilesFromFilesThatQuoteAKey() {
        String key = BEGIN + "\n" + KEY_LINE + "\n" + END + "\n";
        assertThat(Secrets.isPrivateKey(key)).isTrue();
        assertThat(Secrets.isPrivateKey("Bag Attributes\n    localKeyID: 01\n" + key))
                .isTrue();
        assertThat(Secrets.isPrivateKey("KEY = '''\n" + key + "'''\n")).isFalse();
        assertThat(Secrets.isPrivateKey(key.replace("RSA PRIVATE KEY", "CERTIFICATE")))
                .isFalse();
    }

    @Test
    void knowsCredentialFilesByName() {
        assertThat(List.of(
                        "id_rsa",
                        "a/server.KEY",
                        "a.p12",
                        ".netrc",
                        ".aws/credentials",
                        "x/.kube/config",
                        "client_secret_1.json",
                        "id_rsa~",
                        ".netrc.bak",
                        "tls/server.key.orig",
                        "terraform.tfstate.backup"))
                .allMatch(Secrets::isCredentialFile);
        assertThat(List.of(
                        "credentials.py",
                        "id_rsa.pub",
                        "Keystore.java",
                        "src/key.ts",
                        "credentials/index.js",
                        ".env",
                        "key"))
                .noneMatch(Secrets::isCredentialFile);
    }

    @Test
    void endsOnLongRepetitiveLines() {
        for (String unit : List.of(
                "password=",
                "mysql -p",
                "login(\"",
                "kind: Secret\n",
                "password:\n",
                "password: ${",
                "eyJ",
                "a://b:",
                "key",
                "token \"",
                "<secret>",
                BEGIN)) {
            for (String path : List.of("a.yml", "a.js", "a.ini", ".env", "a.xml")) {
                assertThat(Secrets.mask(path, unit.repeat(3_000) + "\n#")).endsWith("\n#");
            }
        }
    }

    @Test
    void masksWithinOneHugeLine() {
        String rows = "{\"id\":1,\"note\":\"a token, a key\",\"token\":null},".repeat(20_000);
        String blob = "Zr8q2LmX0vTk".repeat(50_000);
        for (String path : List.of("dump.json", "dump.log")) {
            assertThat(Secrets.mask(path, "[" + rows + "{\"password\":\"q8Zr2LmX0vTk\"}] secret=" + blob + " end")
                            .equals("[" + rows + "{\"password\":\"[masked]\"}] secret=[masked] end"))
                    .as(path)
                    .isTrue();
        }
    }

    @Provide
    Arbitrary<String> fragments() {
        return Arbitraries.of(
                        "password",
                        "API_KEY",
                        "token",
                        "=",
                        ": ",
                        ":",
                        "\"",
                        "'",
                        "\n",
                        " ",
                        "  ",
                        "hunter2",
                        "mysql -p",
                        "curl -u ",
                        "login(",
                        "--",
                        "IDENTIFIED BY ",
                        "a1b2c3d4e5",
                        "\\",
                        "|",
                        "<",
                        ">",
                        "</",
                        "${",
                        "}",
                        "x://u:",
                        "@h",
                        "#",
                        "(",
                        ",",
                        "İ",
                        "😀",
                        BEGIN,
                        END,
                        KEY_LINE)
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }

    @Property(tries = 1_000, seed = "7")
    void keepsLinesAndSettles(@ForAll("fragments") String text) {
        for (String path : List.of("a.yml", "a.js", "a.json", "a.ini", ".env", "a.xml", "a.sh", "a.md")) {
            String masked = Secrets.mask(path, text);
            assertThat(masked.split("\n", -1)).hasSameSizeAs(text.split("\n", -1));
            assertThat(Secrets.mask(path, masked)).as("%s of %s", path, text).isEqualTo(masked);
        }
    }
}
