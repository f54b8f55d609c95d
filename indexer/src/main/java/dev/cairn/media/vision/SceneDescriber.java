package dev.cairn.media.vision;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.Texts;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.chat.ChatPrompt;
import dev.cairn.model.prompts.Prompts;
import dev.cairn.model.provider.Endpoint;
import dev.cairn.model.provider.ProviderFailure;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Has the chat provider's vision model say what a frame shows. */
public final class SceneDescriber implements FrameAnalyser {
    private static final double MOST_PIXELS = 768;

    private final Chat chat;
    private final String prompt;

    public SceneDescriber(DataDirectory data, Map<String, String> variables) {
        chat = Chat.of(ConfigFile.of(data), variables)
                .orElseThrow(
                        () -> ErrorCode.MODEL_UNAVAILABLE.failure(
                                "`video.describe` needs a chat model that sees pictures. Set CAIRN_LLM_PROVIDER and CAIRN_LLM_MODEL, then index the folder with `video` again."));
        prompt = new Prompts(data).text("describe-frame");
    }

    @Override
    public Findings analyse(Picture picture) {
        Picture small = picture.scaled(
                Math.min(1, MOST_PIXELS / Math.max(picture.width(), picture.height())), Picture.Filter.BILINEAR);
        try {
            String description = Texts.oneLine(chat.complete(
                            ChatPrompt.of(prompt, "Describe this frame.")
                                    .withImages(List.of(FrameFiles.jpeg(small.toImage()))),
                            new Cancellation()))
                    .strip();
            return new Findings(
                    description.isEmpty()
                            ? List.of()
                            : List.of(Observation.inFrame(
                                    EvidenceType.VISUAL, description, null, Observation.Detail.NONE)),
                    Set.of());
        } catch (ProviderFailure e) {
            throw e.unchecked();
        }
    }

    @Override
    public Provenance provenance(String sampling) {
        Endpoint endpoint = chat.endpoint();
        String provider = endpoint.isOnThisMachine()
                ? endpoint.provider()
                : "remote: " + endpoint.url().getHost();
        return new Provenance(provider, endpoint.model(), sampling);
    }
}
