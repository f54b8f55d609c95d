package dev.cairn.link.java;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;

/** Runs JavaParser, with all that linking does not need switched off. */
final class SourceParser {
    private SourceParser() {}

    static CompilationUnit parse(String text) {
        return parseStripped(SourceStripper.withoutComments(text));
    }

    /** Parses the declarations alone, which is several times as fast and survives mistakes in bodies. */
    static CompilationUnit parseDeclarations(String text) {
        return parseStripped(SourceStripper.withoutBodies(text));
    }

    static CairnException tooDeep() {
        return ErrorCode.LIMIT_EXCEEDED.failure(
                "The code is nested too deeply to resolve its types. Split its deepest expression, or ignore the file.");
    }

    static int line(Node node) {
        return node.getRange().map(range -> range.begin.line).orElse(1);
    }

    static int lastLine(Node node) {
        return node.getRange().map(range -> range.end.line).orElse(1);
    }

    private static CompilationUnit parseStripped(String text) {
        ParserConfiguration configuration =
                new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE);
        // The processors validate and attach comments, each in further walks over the tree.
        configuration.getProcessors().clear();
        ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(text);
        if (result.isSuccessful()) {
            return result.getResult().orElseThrow();
        }
        String place = result.getProblems().stream()
                .flatMap(problem -> problem.getLocation().stream())
                .flatMap(tokens -> tokens.getBegin().getRange().stream())
                .map(range -> " near line " + range.begin.line)
                .findFirst()
                .orElse("");
        throw ErrorCode.UNREADABLE_FILE.failure(
                "A Java syntax error%s keeps its types from being resolved. Correct it to get exact edges.", place);
    }
}
