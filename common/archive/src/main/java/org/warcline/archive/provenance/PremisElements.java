package org.warcline.archive.provenance;

import java.util.List;
import java.util.stream.IntStream;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Finds the elements of a stored PREMIS event by their name. */
final class PremisElements {
    private PremisElements() {}

    /** Unlike a {@link NodeList}, the result stays as it is when an element is removed. */
    static List<Element> named(Document event, String name) {
        NodeList found = event.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    static List<String> texts(Document event, String name) {
        return named(event, name).stream().map(Element::getTextContent).toList();
    }
}
