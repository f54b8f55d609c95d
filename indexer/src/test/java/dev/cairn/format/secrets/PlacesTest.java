package dev.cairn.format.secrets;

import static dev.cairn.format.secrets.Marked.check;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The generated secrets show that a secret goes; these show that nothing goes with it. */
class PlacesTest {
    @Test
    void masksALiteralNearItsName() {
        check("wp-config.php", "define( 'DB_PASSWORD', '«swordfish»' );\ndefine( 'DB_HOST', 'localhost' );\n");
        check("settings.py", """
                SECRET_KEY = (
                    "«swordfish»"
                )
                SECRET_KEY = env("SECRET_KEY", default="«swordfish»")
                run(["tool", "--api-key", "«swordfish»", "--verbose"])
                user, password = "ann", "«swordfish»"
                API_KEY = (
                    "«q8Zr2LmX»"
                    "«0vTkZr8q»"
                )
                """);
        check("a.rs", "let password = env::var(\"DB\").unwrap_or_else(|_| \"«swordfish»\".to_string());\n");
        check("a.go", "var apiKey = []byte(\"«swordfish»\")\n");
        check("A.cs", "public string Password { get; set; } = \"«swordfish»\";\n");
        check("a.kt", "val user: String\nval host: String\nval password: String = \"«swordfish»\"\n");
        check("main.tf", "variable \"db_password\" {\n  type    = string\n  default = \"«swordfish»\"\n}\n");
    }

    @Test
    void masksACredentialGivenByPositionOrKeyword() {
        check(
                "a.sql",
                "CREATE USER a IDENTIFIED BY '«swordfish»';\nALTER ROLE a PASSWORD '«swordfish»' VALID UNTIL 'infinity';\n");
        check("redis.conf", "port 6379\nrequirepass «swordfish»\nmaxmemory 2gb\n");
        check("A.java", "DriverManager.getConnection(url, \"app\", \"«q8Zr2LmX0vTk»\");\n");
        for (String path : List.of("run.sh", "README.md", "Makefile", "Dockerfile", "ci.yml")) {
            check(path, """
                    curl -H "X-Api-Key: «q8Zr2LmX0vTk»" https://example.com/items
                    curl -su ann:«swordfish» https://example.com/items
                    mysql -u root -p«swordfish» shop
                    sshpass -p '«swordfish»' ssh -p 2222 web
                    redis-cli -a «swordfish» ping
                    echo «swordfish» | docker login -u ann --password-stdin
                    """);
        }
    }

    @Test
    void masksWhatPeopleMakeUp() {
        check("settings.py", "DB_PASSWORD = \"«window»\"\npassword = \"«пароль123»\"\n");
        check(
                ".env",
                "APP_SALT=«pepperoni»\nSIM_PIN=«482913»\nSENTRY_DSN=https://«9f8e7d6c5b4a392817069f8e7d6c5b4a»@example.com/1\n");
        for (String key : List.of("ThisIsMySuperSecretKey12345", "this is my own secret key for the shop")) {
            check("appsettings.json", "{\"Jwt\": {\n  \"Issuer\": \"shop\",\n  \"Key\": \"«" + key + "»\"\n}}\n");
        }
        check("User.php", "return ['verified_at' => 'datetime', 'password' => 'hashed'];\n");
    }

    @Test
    void masksAColumnHoweverItsTableWasSaved() {
        String rows = "ann,«swordfish»,admin\n" + "bob,,user\n".repeat(5) + "\neve,«q8Zr2LmX0vTk»,user\n";
        for (String above : List.of("", "sep=,\n", "Accounts of the shop,,\n\n")) {
            for (String separator : List.of(",", ";", "\t")) {
                check("Users.CSV", (above + "Usuário,Password,role\n" + rows).replace(",", separator));
            }
        }
        check("seed.sql", "INSERT INTO users (name, password) VALUES ('ann', '«swordfish»');\n");
        check("labels.csv", "id,en,de\npassword,Password,Passwort\nbasket,Basket,Warenkorb\n");
    }

    @Test
    void masksInEachTableOfASheetAndBesideALabel() {
        check(
                "a.csv",
                "Part,Count\n" + "Bolt,4000\n".repeat(40)
                        + "\nSite,Password (old),Note\nmail,«sunshine»,\"a\nb\"\nvpn,\"«q8,Zr\"\"2Lm»\",\n\nItem,Price\nPen,45000\n");
        check("a.csv", "Host;db.example.com\nPassword:;;«swordfish»\nOwner;Kowalski\n");
        check("a.csv", "Password,«hunter22»\nKowalski,Owner\n");
        check("a.csv", "name,city,count,day,password\n\"Nowak, Ewa\",Krako\u0301w,1400,2024-02-11,«hunter22»\n");
        check(
                "a.html",
                "<table><tr><th>Site<th>Password<tr><td>vpn1<td><p>«Sol&amp;2024x»</p><tr><td>b<td>{{ password }}</table>"
                        + "<table><tr><td>Port<td>54321<tr><td><b>Password:</b><td>«hunter22»<tr><td>password<td>bcrypt</table>");
        check("a.csv", "Password\n«swordfish»\n");
        check("a.csv", "Ticket,Subject,Owner\n1041,Forgot password,Kowalski\n1042,Printer,Nowak\n");
        check(
                "a.docx",
                "| User | Senha |\n|-|-|\n| a\\|b | «sol2024» |\nText.\n| Code | Port |\n|-|-|\n| a | 54321 |\n");
    }

    @Test
    void goesByWhatAFileHoldsNotByItsNameOrFolder() {
        check("kubeconfig", "users:\n- name: admin\n  user:\n    client-key-data: «q8Zr2LmX0vTkZr8q2LmX»\n");
        for (String path : List.of(
                "application.yml~",
                "application.yml.orig",
                "app.yaml.j2",
                "app.yml.2026-01-05",
                "settings",
                "services/translation/docker-compose.yml",
                "locales/en.yml")) {
            check(path, "db:\n  host: warehouse\n  password: «swordfish»\n");
        }
        check("secrets/db_password.txt", "«swordfish»\n");
        check("notes", "machine example.com login ann password «q8Zr2LmX0vTk»\n");
    }
}
