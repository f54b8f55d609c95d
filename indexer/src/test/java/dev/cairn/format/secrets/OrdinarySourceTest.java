package dev.cairn.format.secrets;

import static dev.cairn.format.secrets.Marked.check;

import java.util.List;
import org.junit.jupiter.api.Test;

/** An agent edits from what it is shown, so all of this must stay as it is. */
class OrdinarySourceTest {
    @Test
    void showsListsOfNames() {
        check("0002_user.py", """
                dependencies = [("auth", "0001_initial"), ("authtoken", "0002_auto_20160226_1747")]
                dependencies = [("auth", "0012_alter_user_first_name_max_length")]
                fields = ("password", "email", "password1", "password2")
                run(["login", "--password", password, "--token", "--verbose"])
                token = request.headers.get("X-Auth-Token", "")
                secret = client.get_secret("billing/stripe")
                password = getpass("Password: ")
                key = hashlib.pbkdf2_hmac("sha256", password, salt, 100000)
                """);
    }

    @Test
    void showsVersionsAndScripts() {
        check("package.json", """
                {
                  "scripts": {
                    "generate-secret": "node scripts/secret.js",
                    "secret": "openssl rand -hex 32",
                    "db:password": "tsx bin/reset --force",
                    "reset-password": "ts-node src/cli",
                    "check:secret": "secretlint"
                  },
                  "dependencies": {
                    "pgpass": "1.x",
                    "generate-password": "latest",
                    "secure-password": ">=4 <5",
                    "random-secret": "2.0.0-beta.3",
                    "vault-password": "workspace:*",
                    "local-secret": "acme/local-secret#v2",
                    "jsonwebtoken": "^9.0.2"
                  }
                }
                """);
        check(
                "pyproject.toml",
                "[dependencies]\nrpassword = \"7\"\nonepassword = \"~=2.1\"\nsecret = { version = \"1.2\", optional = true }\n");
        check("requirements.txt", "django-secret==1.2.3\nxkcdpass>=1.19\n");
    }

    @Test
    void showsPatterns() {
        check("rules.js", """
                const password = "^(?=.*[a-z])(?=.*[A-Z])(?=.*\\\\d).{8,}$";
                const API_KEY = "[A-Za-z0-9]{32}";
                const patterns = { secret: "^\\\\w{16,64}$", token: "\\\\s*(\\\\d+)\\\\s*" };
                const PASSWORD_CHARS = "abcdefghijkmnpqrstuvwxyz23456789";
                """);
        check("form.js", """
                var password = $("input[id='oldpasswordbox']").val();
                var secret = jQuery("input[name='frontsecretbox']").val();
                """);
        check("rules.yml", "password: ^[^\\s]{12,}$\napi_key: '[0-9a-f]{40}'\n");
    }

    @Test
    void showsTranslationsAndLabelsInAFileOfAnyName() {
        for (String path : List.of("locales/fi.yml", "texts.yml")) {
            check(path, """
                    login:
                      title: Kirjaudu sisään
                      user: Käyttäjätunnus
                      password: Tunnussana
                      new_password: uusi tunnussana
                      client_secret: Asiakassalaisuus
                      api_key: API-avain
                    """);
        }
        check("de.json", "{\"password\": \"Passwort\", \"secret\": \"Geheimnis\", \"apiKey\": \"API-Schlüssel\"}");
        check("messages.properties", "login.user=Benutzer\nlogin.password=Kennwort eingeben\n");
        check("Form.tsx", "const labels = { password: \"Your password\", secret: \"Client secret\" };\n");
    }

    @Test
    void showsCommandsAndSettingsThatHoldNoSecret() {
        check("README.md", """
                mysql -u root -p shop
                mkdir -p build/x86_64 && docker run -p 8080:80 app
                curl -u "$USER:$TOKEN" -H "Authorization: Bearer <token>" https://example.com
                Use the --password option, or set `API_KEY=your-api-key`.
                - Fix the token refresh (4f2a9c1d8e7b6a5f4e3d2c1b0a9f8e7d6c5b4a39)
                """);
        check("board.yaml", "en_pin: GPIO14\nin_pin: GPIO12\nd_pin: GPIO13\nadmin_pin: «482913»\n");
        check("nginx.conf", "proxy_pass backend;\nfastcgi_pass unix:/run/php.sock;\n");
        check("values.yaml", """
                existingSecret: shop-db
                secretName: shop-tls
                passwordKey: postgres-password
                password: "{{ .Values.password | b64enc }}"
                """);
    }
}
