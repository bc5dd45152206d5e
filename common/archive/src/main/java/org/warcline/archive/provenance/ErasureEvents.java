package org.warcline.archive.provenance;

import java.util.List;
import java.util.stream.IntStream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Who ordered an erasure, and why, is on record but not public. */
final class ErasureEvents {
    private ErasureEvents() {}

    /** Leaves of an erasure's event what was done and when: the first sentence of its detail, and no person. */
    static void anonymize(Document event) {
        for (Element detail : elements(event, "eventDetail")) {
            detail.setTextContent(detail.getTextContent().replaceFirst("(?s)\\. .*", "."));
        }
        remove(event, "agentType", "person");
        remove(event, "linkingAgentRole", "authorizer");
    }

    /** Removes each element that has such a child. */
    private static void remove(Document event, String child, String text) {
        for (Element found : elements(event, child)) {
            if (found.getTextContent().equals(text)) {
                found.getParentNode().getParentNode().removeChild(found.getParentNode());
            }
        }
    }

    private static List<Element> elements(Document event, String name) {
        NodeList found = event.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }
}
