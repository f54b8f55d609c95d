package dev.cairn.server.engine;

import java.util.ArrayList;
import java.util.List;

/** When the engine's code is compiled, and by which of the JVM's two compilers. */
final class CompilerOptions {
    /** With no more than these, what the optimising compiler takes is missing from the work. */
    private static final int FEW_PROCESSORS = 4;

    /**
     * Gives the optimising compiler only what is sixty times as hot as usual. The rest stays in the first tier for long,
     * where it therefore only counts calls and loops: a full profile would make it half as fast.
     */
    private static final List<String> ONLY_THE_HOTTEST = List.of(
            "-XX:Tier4InvocationThreshold=300000",
            "-XX:Tier4MinInvocationThreshold=30000",
            "-XX:Tier4CompileThreshold=1000000",
            "-XX:Tier4BackEdgeThreshold=2400000",
            "-XX:-C1ProfileBranches",
            "-XX:-C1ProfileCheckcasts",
            "-XX:-C1ProfileCalls",
            "-XX:-C1ProfileVirtualCalls",
            "-XX:-C1ProfileInlinedCalls");

    /** Much of this runs once in a call, and would be interpreted for a server's first 200. A scan runs little of it. */
    private static final List<String> QUERY_CODE = List.of(
            "dev.cairn.query.*",
            "dev.cairn.server.*",
            "dev.cairn.api.*",
            "dev.cairn.projection.*",
            "com.fasterxml.jackson.core.*",
            "com.fasterxml.jackson.databind.ser.std.*",
            "org.apache.lucene.search.*");

    private CompilerOptions() {}

    /** A first scan is over before even so little optimising pays, so the engine that is started for one goes without. */
    static List<String> of(int processors, boolean firstScan) {
        List<String> options = new ArrayList<>(List.of("-XX:CompileCommand=quiet"));
        for (String classes : QUERY_CODE) {
            options.add("-XX:CompileCommand=CompileThresholdScaling," + classes + "::*,0.05");
        }
        if (processors <= FEW_PROCESSORS) {
            options.addAll(firstScan ? List.of("-XX:TieredStopAtLevel=1") : ONLY_THE_HOTTEST);
        }
        return options;
    }
}
