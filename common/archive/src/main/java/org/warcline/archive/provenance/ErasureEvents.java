package org.warcline.archive.provenance;

import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Who ordered an erasure, and why, is on record but not public. */
final class ErasureEvents {
    private ErasureEvents() {}

    /** Leaves of an erasure's event what was done and when: the first sentence of its detail, and no person. */
    static void anonymize(Document event) {
        for (Element detail : PremisElements.named(event, "eventDetail")) {
            detail.setTextContent(detail.getTextContent().replaceFirst("(?s)\\. .*", "."));
        }
        remove(event, "agentType", "person");
        remove(event, "linkingAgentRole", "authorizer");
    }

    /** Removes each element that has such a child. */
    private static void remove(Document event, String child, String text) {
        for (Element found : PremisElements.named(event, child)) {
            if (found.getTextContent().equals(text)) {
                found.getParentNode().getParentNode().removeChild(found.getParentNode());
            }
        }
    }
}
