package dev.cairn.format.secrets;

import dev.cairn.core.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the credentials that commands take by position or by a short option, in any file that holds the command. */
final class Commands {
    /**
     * Programs, then where they take a secret: "-p" is an option's value, "-p+" one that must be attached, "-u:" the
     * part after that character, "word+2" the second plain argument after a word, and "+2" that after the program.
     */
    private static final String TABLE = """
            mysql mysqldump mysqladmin mysqlimport mysqlcheck mysqlsh mysqlpump mariadb mariadb-dump mariadb-admin = -p+
            7za 7zz rar unrar = -p+ -hp+
            sshpass mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh cypher-shell twine useradd usermod = -p
            rabbitmqadmin beeline clickhouse-client influx unlock-keychain create-keychain = -p
            login = -p -k -t +1
            redis-cli valkey-cli keydb-cli redis-benchmark = -a AUTH+1 auth+1
            sqlcmd bcp osql isql tsql mosquitto_pub mosquitto_sub ipmitool zip unzip zipcloak = -P
            ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd slappasswd = -w -s
            curl = -u: -U: --user: --proxy-user:
            http https xhs = -a: --auth:
            etcdctl = --user:
            lftp = -u,
            smbclient rpcclient = -U% --user%
            sqlplus expdp impdp rman = +1/
            openssl = -k -K -hmac -pass: -passin: -passout: -password: passwd+1
            ssh-keygen = -N -P
            htpasswd mosquitto_passwd = -b$
            rabbitmqctl = add_user+2 change_password+2 authenticate_user+2
            wpa_passphrase create-user = +2
            snmpwalk snmpget snmpset snmpbulkwalk = -c -A -X
            add-generic-password add-internet-password = -w
            security = -P
            nuget = -k setapikey+1 setApiKey+1
            signtool = /p
            xfreerdp wlfreerdp = /p:
            ansible-vault = encrypt_string+1
            convertto-securestring = +1 -String
            net = user+2 use+3 use+4
            setuser user = >+
            alias = set+4
            """;

    private static final Map<String, List<String>> PLACES =
            Vocabulary.table(TABLE, (program, places) -> Texts.words(places));

    static {
        PLACES.put("7z ", PLACES.get("7za"));
    }

    static final Keywords.Finder FINDER = new Keywords.Finder(programsAndEcho(), source -> {
        Commands commands = new Commands(source);
        return (keyword, at) -> {
            commands.examine(keyword, at);
            return at;
        };
    });

    private static final Pattern READS_SECRET = Pattern.compile(
            "\\s*+\\\\?\\s*+\\|[^|\\n]*?(?:(chpasswd)|-stdin|--stdin|sudo -k?S|--with-token|passwd\\b|secrets? (?:create|set|put|versions)|--passphrase-fd|\\blogin\\b|kinit|base64(?! -+[dD])|cryptsetup|tee \\S*(?:pass|secret|token))|\\s*+>>?\\s*+\\S*(?i:pass|secret|token|key)");
    private static final Pattern HERE_STRING = Pattern.compile("(?:(chpasswd)|stdin|sudo -S|-token|login)[^\\n|]*$");
    private static final Set<String> ANY_CASE = Set.of("convertto-securestring", "setuser", "sqlcmd", "sqlplus", "net");
    private static final SecretName SURE = SecretName.BY_POSITION.needing(Look.WORD);

    private final Source source;
    private final LineQuotes quotes;

    private Commands(Source source) {
        this.source = source;
        this.quotes = new LineQuotes(source.text());
    }

    private static List<String> programsAndEcho() {
        List<String> words = new ArrayList<>(PLACES.keySet());
        words.addAll(List.of("echo ", "printf ", "<<<", " -p", "--from-literal", "auth "));
        return words;
    }

    private void examine(String keyword, int at) {
        int end = at + keyword.stripTrailing().length();
        if (keyword.equals(" -p")) {
            // Most programs that no table knows take a password so.
            if (source.at(at) == ' ' && source.at(at + 1) == '-' && source.at(end) == ' ') {
                Literal word = ShellWords.word(source, end + 1, quotes.openAt(end));
                if (!source.isAny(word.start(), "{$")
                        && word.content(source).chars().noneMatch(c -> c == ':' || c == '.')) {
                    offer(word, SURE.needing(Look.RANDOM));
                }
            }
            return;
        }
        end += source.has(end, ".exe") ? 4 : 0;
        if ((Vocabulary.isAlphanumeric(source.at(at - 1)) && source.at(at - 2) != '\\')
                || source.isAny(at - 1, "_-.$")) {
            return;
        }
        switch (keyword) {
            case "echo ", "printf " -> piped(end);
            case "<<<" -> hereString(at, end);
            case "--from-literal" ->
                offerAfter('=', ShellWords.word(source, end + 1, quotes.openAt(end)), SURE.needing(Look.PASSWORD));
            case "auth " -> {
                if (source.has(at, "AUTH ")) {
                    ShellWords.after(source, end, quotes.openAt(end)).stream()
                            .limit(2)
                            .forEach(word -> offer(word, SURE.needing(Look.PASSWORD)));
                }
            }
            default -> {
                if (!source.has(at, keyword.strip()) && !ANY_CASE.contains(keyword)) {
                    return;
                }
                if (source.isAny(end, " \t\"'") || (source.at(end) == '\n' && source.has(at - 2, "- "))) {
                    List<Literal> words = ShellWords.after(source, end, quotes.openAt(end));
                    PLACES.getOrDefault(keyword, List.of()).forEach(place -> findAt(place, words, keyword));
                }
            }
        }
    }

    private void piped(int from) {
        if (source.at(source.until(from, "|>\n")) == '\n' && source.at(source.until(from, "\n") - 1) != '\\') {
            return;
        }
        List<Literal> words = ShellWords.after(source, from, quotes.openAt(from));
        if (!words.isEmpty()) {
            Literal last = words.get(words.size() - 1);
            Matcher reader = source.match(READS_SECRET, last.after());
            if (reader != null) {
                if (!reader.group().contains("|") || reader.group().endsWith("base64")) {
                    offer(last, SURE.needing(Look.PASSWORD));
                } else {
                    offerInput(last, reader.start(1) >= 0);
                }
            }
        }
    }

    private void hereString(int at, int end) {
        Matcher reader = HERE_STRING.matcher(source.text()).region(Math.max(0, at - 100), at);
        if (reader.find()) {
            offerInput(ShellWords.word(source, source.skip(end, " "), quotes.openAt(end)), reader.start(1) >= 0);
        }
    }

    private void offerInput(Literal word, boolean afterUser) {
        if (afterUser) {
            offerAfter(':', word, SURE);
        } else {
            offer(word, SURE);
        }
    }

    private void findAt(String place, List<Literal> words, String program) {
        int plus = place.indexOf('+');
        if (plus >= 0 && plus < place.length() - 1) {
            findByPosition(place.substring(0, plus), place.substring(plus + 1), words, program);
            return;
        }
        char mode = place.charAt(place.length() - 1);
        String option = Character.isLetter(mode) ? place : place.substring(0, place.length() - 1);
        for (int index = 0; index < words.size(); index++) {
            Literal word = words.get(index);
            if (mode == '$') {
                if (source.at(word.start()) == '-' && word.content(source).contains("b")) {
                    offer(words.get(words.size() - 1), SURE);
                }
            } else if (source.has(word.start(), option) || endsCluster(word, option, mode)) {
                int attached = source.has(word.start(), option) ? word.start() + option.length() : word.end();
                boolean apart = attached == word.end();
                if (apart
                        ? index + 1 == words.size()
                        : option.length() > 2 && mode != '+' && source.at(attached) != '=') {
                    continue;
                }
                Literal value = apart
                        ? words.get(index + 1)
                        : ShellWords.rest(
                                source, word, attached + (source.at(attached) == '=' && option.length() > 2 ? 1 : 0));
                if (mode == '+' || Character.isLetter(mode)) {
                    // After a lone -p, mysql takes a database's name. Attached letters may be a longer option.
                    offer(
                            value,
                            SURE.needing(apart == (mode == '+') || program.equals("user") ? Look.PASSWORD : Look.WORD));
                } else if (option.startsWith("/")) {
                    offerAfter(mode, word, SURE);
                } else {
                    offerAfter(mode, value, SURE);
                }
                if (program.equals("sshpass")) {
                    // The rest is ssh's command, where -p is the port.
                    return;
                }
            }
        }
    }

    /** As in {@code curl -su ann:x}. */
    private boolean endsCluster(Literal word, String option, char mode) {
        return mode == ':'
                && option.length() == 2
                && word.end() - word.start() <= 6
                && source.at(word.start()) == '-'
                && source.at(word.start() + 1) != '-'
                && source.at(word.end() - 1) == option.charAt(1);
    }

    private void findByPosition(String anchor, String position, List<Literal> words, String program) {
        int left = position.charAt(0) - '0';
        boolean counting = anchor.isEmpty();
        for (Literal word : words) {
            if (!counting) {
                counting = word.end() - word.start() == anchor.length() && source.has(word.start(), anchor);
            } else if ((source.at(word.start()) != '-' || Randomness.isRandom(word.content(source))) && --left == 0) {
                if (position.endsWith("/")) {
                    int host = word.content(source).lastIndexOf('@');
                    offerAfter(
                            '/', host < 0 ? word : new Literal(word.start(), word.start() + host, word.after()), SURE);
                } else {
                    // Sentences hold these programs' names too.
                    offer(
                            word,
                            SURE.needing(
                                    program.equals("login") && !source.isAny(word.after(), "\n")
                                            ? Look.RANDOM
                                            : program.length() <= 5 ? Look.PASSWORD : Look.WORD));
                }
                return;
            }
        }
    }

    private void offerAfter(char separator, Literal word, SecretName name) {
        int at = word.content(source).indexOf(separator);
        if (at >= 0) {
            // An API's key may stand in the user's place.
            if (separator == ':') {
                source.offer(word.start(), word.start() + at, name.needing(Look.LONG_RANDOM));
            }
            offer(ShellWords.rest(source, word, word.start() + at + 1), name);
        }
    }

    private void offer(Literal word, SecretName name) {
        if (LineQuotes.isQuote(source.at(word.start() - 1)) || word.after() > word.end()) {
            word.offer(source, name);
        } else {
            BareWord.offer(
                    source,
                    word.start(),
                    word.end(),
                    source.at(word.start()) == '-' ? name.needing(Look.RANDOM) : name);
        }
    }
}
