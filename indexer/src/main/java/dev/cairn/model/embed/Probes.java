package dev.cairn.model.embed;

import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fixed passages, each with questions that it alone answers, on which a model's {@link CosineScale} is measured. There
 * are two sets, since a model that is sure of a function may be far less so of a spoken sentence.
 */
public enum Probes {
    CODE("code-probes.json"),
    SPEECH("speech-probes.json");

    /** A model that tells the probes apart by less would have its noise blown up. */
    private static final double LEAST_GAP = 0.02;

    /** With the built-in model's mean cosines, of a question with the other passages and with its own. */
    record Table(double unrelated, double matching, List<Probe> probes) {}

    /** One question avoids the passage's words and one uses them. Code comes in both forms in which it is embedded. */
    record Probe(
            List<String> questions, String words, @Nullable String code) {}

    final String definition;

    Probes(String resource) {
        definition = Texts.resource(Probes.class, resource);
    }

    List<String> questions() {
        return table().probes().stream()
                .flatMap(probe -> probe.questions().stream())
                .toList();
    }

    List<String> passages(boolean asCode) {
        return table().probes().stream()
                .map(probe -> asCode && probe.code() != null ? probe.code() : probe.words())
                .toList();
    }

    /** From a model's vectors of {@link #questions} and {@link #passages}. */
    CosineScale scaleOf(List<float[]> questions, List<float[]> passages) {
        double matching = 0;
        double unrelated = 0;
        for (int question = 0; question < questions.size(); question++) {
            for (int passage = 0; passage < passages.size(); passage++) {
                double share = UnitVectors.dot(questions.get(question), passages.get(passage)) / questions.size();
                if (passage == question * passages.size() / questions.size()) {
                    matching += share;
                } else {
                    unrelated += share / (passages.size() - 1);
                }
            }
        }
        Table builtIn = table();
        double slope = (builtIn.matching() - builtIn.unrelated()) / Math.max(LEAST_GAP, matching - unrelated);
        return new CosineScale(slope, builtIn.unrelated() - slope * unrelated);
    }

    private Table table() {
        return Json.read(definition, Table.class);
    }
}
