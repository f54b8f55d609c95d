package dev.cairn.format.office;

import com.google.common.base.Enums;
import java.util.Set;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;

/** Keeps what Tika loses of a slide or a drawing: which shape is the title, and the numbers of lists. */
final class SlideFilter extends OfficeXmlFilter {
    private static final Set<String> TITLES = Set.of("title", "ctrTitle");
    private static final Set<String> ON_EVERY_PAGE = Set.of("sldNum", "sldImg");

    private final XhtmlWriter writer;
    private final boolean isTemplate;
    private final ListNumbers numbers = new ListNumbers();
    private @Nullable String placeholder;
    private String label = "";
    private int level;

    /** @param isTemplate whether it is a layout or a master, whose placeholders hold prompts that no slide shows */
    SlideFilter(Job job, XhtmlWriter writer, boolean isTemplate) {
        super(job);
        this.writer = writer;
        this.isTemplate = isTemplate;
    }

    @Override
    Action start(String uri, String name, Attributes attributes) throws SAXException {
        switch (name) {
            case "sp", "graphicFrame" -> placeholder = null;
            case "ph" -> placeholder = value(attributes, "type");
            case "txBody" -> {
                if (placeholder != null && (isTemplate || ON_EVERY_PAGE.contains(placeholder))) {
                    return Action.DROP;
                }
                numbers.restart(0);
                if (isTitle()) {
                    writer.start("h1");
                }
            }
            case "p" -> {
                level = 0;
                label = "";
            }
            case "pPr" -> level = number(attributes, "lvl", 0);
            case "buAutoNum" -> {
                if (parent().equals("pPr")) {
                    AutoNumberingScheme scheme = Enums.getIfPresent(
                                    AutoNumberingScheme.class,
                                    value(attributes, "type").replace("ParenR", "ParenRight"))
                            .or(AutoNumberingScheme.arabicPeriod);
                    label = ListNumbers.label(numbers.next(level, number(attributes, "startAt", 1)), scheme) + " ";
                }
            }
            case "r" -> {
                if (label.isEmpty()) {
                    numbers.restart(level);
                } else if (!label.isBlank()) {
                    run(label);
                    label = " ";
                }
            }
            case "lstStyle", "tabLst", "txStyles" -> {
                return Action.DROP;
            }
            default -> {}
        }
        return super.start(uri, name, attributes);
    }

    @Override
    void ended(String uri, String name) throws SAXException {
        if (name.equals("txBody") && isTitle()) {
            writer.end("h1");
        }
        super.ended(uri, name);
    }

    private boolean isTitle() {
        return placeholder != null && TITLES.contains(placeholder);
    }
}
