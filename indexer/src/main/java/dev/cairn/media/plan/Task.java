package dev.cairn.media.plan;

import java.util.List;
import java.util.Map;

/**
 * One batch of one stage. It holds all that the batch depends on, so a new worker gives the same result as an old one.
 * Paths are absolute.
 *
 * @param samples for a stage that looks at frames, the next ones from the checkpoint on
 * @param objects for the crops stage, those of this batch
 * @param frames the folder that caches this file's frames
 * @param variables the keys and provider settings that the stage needs; never stored
 */
public record Task(
        Stage stage,
        String file,
        MediaInfo info,
        ResumePoint from,
        List<Sample> samples,
        List<Observation> objects,
        List<String> sidecars,
        String frames,
        ModelFiles model,
        Map<String, String> variables) {

    /** A batch of the crops stage has the objects of this much of a file. */
    public static final double CROP_SECONDS = 60;

    /** A model that is ready to run: its name in the manifest, and its folder or converted file. */
    public record ModelFiles(String name, String path) {
        public static final ModelFiles NONE = new ModelFiles("", "");
    }
}
