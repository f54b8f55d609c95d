package dev.cairn.format.code.embedded;

import java.util.Map;
import java.util.regex.Pattern;

/** Checks the argument of a Razor directive. It goes into the head of the class, where an error would cost every member. */
final class DirectiveSyntax {
    private static final int LONGEST = 500;

    private static final String NAME = "[\\p{L}_][\\p{L}\\w]*+";
    private static final String TYPE = NAME + "(?:(?:\\.|::)" + NAME + "|\\?|\\[,*+])*+";
    private static final String TYPES = "\\s*+" + TYPE + "(?:\\s*+,\\s*+" + TYPE + ")*+\\s*+";
    private static final String ELEMENT = "\\s*+" + TYPE + "(?: " + NAME + ")?\\s*+";

    // Innermost brackets. Taken out in turn, they leave plain names.
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<" + TYPES + ">|(?<=new)\\(\\)");
    private static final Pattern TUPLE = Pattern.compile("(?<!\\w)\\(" + ELEMENT + "(?:," + ELEMENT + ")++\\)");
    private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"");
    private static final Pattern ARGUMENTS = Pattern.compile("\\([\\p{L}\\w\\s.,:=|+$@-]*+\\)");

    private static final Map<String, Pattern> FORMS = Map.of(
            "using", Pattern.compile("(?:static\\s++|" + NAME + "\\s*+=\\s*+)?" + TYPE),
            "typeparam", Pattern.compile(NAME + "(?:\\s++where\\s++" + NAME + "\\s*+:" + TYPES + ")?"),
            "inject", Pattern.compile(TYPE + "\\s++" + NAME),
            "attribute", Pattern.compile("(?:\\[" + TYPES + "]\\s*+)++"));

    private static final Pattern ONE_TYPE = Pattern.compile(TYPE);

    private DirectiveSyntax() {}

    static boolean isSound(String keyword, String argument) {
        if (argument.length() > LONGEST) {
            return false;
        }
        boolean isAttribute = keyword.equals("attribute");
        String plain = isAttribute ? STRING.matcher(argument).replaceAll("T") : argument;
        for (String before = ""; !plain.equals(before); ) {
            before = plain;
            plain = TYPE_ARGUMENTS.matcher(plain).replaceAll("[]");
            plain = TUPLE.matcher(plain).replaceAll("T[]");
            plain = isAttribute ? ARGUMENTS.matcher(plain).replaceAll("") : plain;
        }
        return FORMS.getOrDefault(keyword, ONE_TYPE).matcher(plain).matches();
    }
}
