package dev.cairn.query.search;

import dev.cairn.projection.words.Concept;
import dev.cairn.projection.words.TermSequence;
import dev.cairn.projection.words.Terms;
import dev.cairn.projection.words.WordScores;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A query's concepts with their rarity in one folder, for measuring names and text against them. */
final class QueryTerms {
    /**
     * How a name and the query overlap.
     *
     * @param ofName the share of the name's parts that the query has
     * @param ofQuery the share of the query that the name has, weighted by rarity
     */
    record Overlap(float ofName, float ofQuery) {}

    private record Spelling(int concept, float strength) {
        Spelling stronger(Spelling other) {
            return strength >= other.strength ? this : other;
        }
    }

    private static final int NEAR = 4;
    private static final float[] NO_STRENGTHS = {};
    private static final Overlap NO_OVERLAP = new Overlap(0, 0);
    /** That of a word in one passage of ten. */
    private static final float LEAST_RARITY = 2.3f;

    private final List<Concept> essential;
    private final float[] shares;
    private final Set<String> common = new HashSet<>();
    private final Map<String, Spelling> spellings = new HashMap<>();
    private final Map<String, float[]> byNameTerm = new HashMap<>();

    /** By the {@link TermSequence} key of each spelling that counts in full. */
    private final Map<Integer, Integer> conceptsByKey = new HashMap<>();

    /** The first two bytes of those keys, which spare most terms a look-up. */
    private final BitSet keyStarts = new BitSet();

    /** The share of the query that occurs nowhere in the folder. */
    final float unknownShare;

    QueryTerms(List<Concept> concepts, WordScores scores) {
        float total = 0;
        float unknown = 0;
        essential = concepts.stream().takeWhile(Concept::essential).toList();
        shares = new float[essential.size()];
        for (int i = 0; i < shares.length; i++) {
            int index = i;
            essential
                    .get(i)
                    .spellings()
                    .forEach((term, strength) ->
                            spellings.merge(term, new Spelling(index, strength), Spelling::stronger));
            shares[i] = essential.get(i).weight() * scores.rarity(i);
            total += shares[i];
            if (scores.frequency(i) > 0 && scores.rarity(i) < LEAST_RARITY) {
                common.add(essential.get(i).term());
            }
            unknown += scores.frequency(i) == 0 ? shares[i] : 0;
        }
        for (int i = 0; i < essential.size(); i++) {
            shares[i] /= total;
        }
        unknownShare = total == 0 ? 1 : unknown / total;
        spellings.forEach((term, spelling) -> {
            if (spelling.strength() >= 1) {
                keyStarts.set(TermSequence.keyOf(term) >>> 8);
                conceptsByKey.put(TermSequence.keyOf(term), spelling.concept());
            }
        });
    }

    Overlap overlap(List<String> nameTerms) {
        float[] strengths = null;
        float matchedParts = 0;
        for (String term : nameTerms) {
            // Many files share a folder, or a part of their names.
            float[] own = byNameTerm.computeIfAbsent(term, this::strengthsOfName);
            float best = 0;
            for (int i = 0; i < own.length; i++) {
                strengths = strengths == null ? new float[own.length] : strengths;
                strengths[i] = Math.max(strengths[i], own[i]);
                best = Math.min(1, best + own[i]);
            }
            matchedParts += best;
        }
        return strengths == null ? NO_OVERLAP : new Overlap(matchedParts / nameTerms.size(), weigh(strengths));
    }

    /** By concept; empty if it matches none. */
    private float[] strengthsOfName(String nameTerm) {
        float[] strengths = NO_STRENGTHS;
        for (int i = 0; i < essential.size(); i++) {
            float strength = strength(nameTerm, i);
            if (strength > 0) {
                strengths = strengths.length == 0 ? new float[essential.size()] : strengths;
                strengths[i] = strength;
            }
        }
        return strengths;
    }

    /** The share of the query that a text holds. */
    float coverage(String text) {
        return weigh(strengthsIn(text));
    }

    /** How many of the query's words a text holds, rare or not. */
    float count(String text) {
        float[] strengths = strengthsIn(text);
        float count = 0;
        for (int i = 0; i < strengths.length; i++) {
            count += strengths[i] * essential.get(i).weight();
        }
        return count;
    }

    /** From 0 if a text has each of some words of the query, to 1 if it has no spelling of one. What the whole folder is about goes without saying. */
    float lack(String text, Set<String> terms) {
        float[] strengths = strengthsIn(text);
        float least = 1;
        for (int i = 0; i < strengths.length; i++) {
            String term = essential.get(i).term();
            least = terms.contains(term) && !common.contains(term) ? Math.min(least, strengths[i]) : least;
        }
        return 1 - least;
    }

    private float[] strengthsIn(String text) {
        float[] strengths = new float[essential.size()];
        Terms.forEach(text, term -> {
            Spelling spelling = spellings.get(term);
            if (spelling != null) {
                strengths[spelling.concept()] = Math.max(strengths[spelling.concept()], spelling.strength());
            }
        });
        return strengths;
    }

    /** The share of the query whose words stand, somewhere in a text, close to the word that precedes them in the query. */
    float proximity(TermSequence terms) {
        int[] lastSeen = new int[essential.size()];
        Arrays.fill(lastSeen, -2 * NEAR);
        float[] strengths = new float[essential.size()];
        for (int position = 0; position < terms.size(); position++) {
            int key = terms.keyAt(position);
            int concept = keyStarts.get(key >>> 8) ? conceptsByKey.getOrDefault(key, -1) : -1;
            if (concept < 0) {
                continue;
            }
            for (int other = Math.max(0, concept - 1); other <= concept + 1 && other < lastSeen.length; other++) {
                if (other != concept && position - lastSeen[other] <= NEAR) {
                    strengths[concept] = 1;
                    strengths[other] = 1;
                }
            }
            lastSeen[concept] = position;
        }
        return weigh(strengths);
    }

    /** A name's part may also be two words run together, as in "testutils". */
    private float strength(String nameTerm, int concept) {
        String term = essential.get(concept).term();
        if (term.equals(nameTerm)) {
            return 1;
        }

        if (nameTerm.length() >= 3 && term.startsWith(nameTerm)) {
            return nameTerm.length() == 3 ? 0.5f : 0.8f;
        }
        return term.length() >= 4 && (nameTerm.startsWith(term) || nameTerm.endsWith(term))
                ? 0.7f
                : essential.get(concept).spellings().getOrDefault(nameTerm, 0f);
    }

    private float weigh(float[] strengths) {
        float sum = 0;
        for (int i = 0; i < strengths.length; i++) {
            sum += strengths[i] * shares[i];
        }
        return sum;
    }
}
