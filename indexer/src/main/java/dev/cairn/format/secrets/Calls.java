package dev.cairn.format.secrets;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the credentials that calls and SQL statements take by position: to log in, connect, sign or encrypt. */
final class Calls {
    private static final String SERVICES =
            "stripe openai anthropic resend twilio mailgun sendgrid postmark algoliasearch";
    private static final Set<String> STEMS = Vocabulary.setOf(SERVICES + """
             login logon signin sign_in connect auth credential hmac crypt cipher fernet aes.new jwt sign keyspec securitykey
            cookie mysqli pdo( bind wifi client( bot( api( sequelize datasource userpassword usermanager. ftp( identified user(
            keystore smtp imap ldap _pw_ serializer(""");
    /** These take a user and then a password. */
    private static final Pattern LOGIN = Pattern.compile(
            ".*(?:login|logon|sign_?in\\w*+|connect|connection|authenticate|basic_?auth\\w*+|auth\\.basic|usermanager\\.create\\w*+|digestauth|plainauth"
                    + "|auth|authentication(?:token)?|credentials?(?:provider|\\.\\w++)?|simple_bind(?:_s)?|ldap_bind|(?:ldap|client|conn)\\w*\\.bind|wifi\\.begin|sequelize|datasource|userpassword|smtp\\.start|imap_open|pw_set|(?:create|add|register)_?(?:super)?user)|mysqli|pdo|(?:.*\\.)?ftp");

    private static final Pattern KEYED = Pattern.compile(
            ".*(?:hmac.*|crypt|(?:bcrypt|scrypt|crypto)\\.(?:hash|compare|pbkdf2|scrypt|checkpw)\\w*+|cipher(?:iv)?|fernet|aes\\.new|jwt\\.\\w++|sign|signwith|signer|timedserializer|urlsafeserializer|signedstring|keyspec"
                    + "|securitykey|cookieparser|cookiestore|keystore\\.\\w++)");
    private static final Pattern CLIENT =
            Pattern.compile(".*(?:client|bot|api|%s)".formatted(SERVICES.replace(' ', '|')));
    private static final Pattern IDENTIFIED = Pattern.compile(
            "(?i)identified\\s++(?:(?:with|via)\\s++\\S++\\s++)?(?:by|as|using)\\s++(?:password\\b\\s*+\\(?|values\\s++)?");

    static final Keywords.Finder FINDER = new Keywords.Finder(
            STEMS, source -> (stem, at) -> stem.equals("identified") ? identified(source, at) : call(source, at));

    private Calls() {}

    private static int identified(Source source, int at) {
        Matcher clause = source.match(IDENTIFIED, at);
        if (clause != null) {
            boolean statement = source.has(at, "IDENTIFIED");
            Literal literal = source.at(clause.end()) == '`' ? null : Literal.at(source, clause.end());
            if (literal != null) {
                literal.offer(source, SecretName.BY_POSITION.needing(statement ? Look.PLAIN : Look.NUMBERED));
            } else {
                BareWord.offer(
                        source,
                        clause.end(),
                        BareWord.end(source, clause.end(), '"'),
                        SecretName.BY_POSITION.needing(statement ? Look.WORD : Look.PASSWORD));
            }
        }
        return at;
    }

    private static int call(Source source, int stem) {
        int end = stem;
        while (isCalleePart(source.at(end))) {
            end++;
        }
        if (source.isAny(end, "\"'") && source.has(end + 1, ")(")) {
            // As in require("stripe")("x").
            Expression.findInArguments(source, end + 2, SecretName.BY_POSITION.needing(Look.LONG_RANDOM));
            return end;
        }
        if (source.has(end, " '") || source.has(end, " \"")) {
            // Ruby, Groovy and SQL call without brackets.
            Literal user =
                    source.has(end - 5, "login") || source.has(end - 5, "_auth") ? Literal.at(source, end + 1) : null;
            if (user != null && source.at(user.after()) == ',') {
                Expression.findInValue(source, user.after() + 1, SecretName.BY_POSITION.needing(Look.PASSWORD));
            }
            return end;
        }
        if (source.at(end) != '('
                || source.at(end + 1) == ')'
                || !LineQuotes.isQuote(source.at(source.until(end, "\"'`;")))) {
            return end;
        }
        int start = stem;
        while (isCalleePart(source.at(start - 1)) && end - start < 100) {
            start--;
        }
        String callee = source.text()
                .substring(Math.max(start, end - 100), end)
                .replace("::", ".")
                .toLowerCase(Locale.ROOT);
        if (LOGIN.matcher(callee).matches()) {
            // Connections and bindings are also made between things that have no password.
            boolean general = callee.endsWith("connect")
                    || (callee.endsWith("auth") && !callee.contains("basic"))
                    || callee.endsWith(".bind");
            int user = source.skip(end + 1, " \t\n");
            Literal first = Literal.at(source, user);
            if (first != null && source.at(first.after()) == ',') {
                Expression.findInValue(
                        source,
                        first.after() + 1,
                        SecretName.BY_POSITION.needing(
                                general || callee.startsWith("mysqli") ? Look.PASSWORD : Look.NUMBERED));
            }
            Expression.findInArguments(source, end, SecretName.BY_POSITION.needing(Look.PASSWORD));
        } else if (KEYED.matcher(callee).matches()) {
            Expression.findInArguments(source, end, SecretName.BY_POSITION.needing(Look.PASSWORD));
        } else if (CLIENT.matcher(callee).matches()) {
            Expression.findInArguments(source, end, SecretName.BY_POSITION.needing(Look.LONG_RANDOM));
        }
        return end;
    }

    private static boolean isCalleePart(char c) {
        return Vocabulary.isAlphanumeric(c) || c == '_' || c == '.' || c == ':';
    }
}
