package org.warcline.index.publish.signposting;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import org.warcline.archive.xml.XmlWriter;

/** Writes terms as simple Dublin Core, in the container that OAI-PMH defines. */
public final class DublinCore {
    public static final String NAMESPACE = "http://www.openarchives.org/OAI/2.0/oai_dc/";
    public static final String SCHEMA = "http://www.openarchives.org/OAI/2.0/oai_dc.xsd";

    private static final Set<String> ELEMENTS = Set.of(
            "title",
            "creator",
            "subject",
            "description",
            "publisher",
            "contributor",
            "date",
            "type",
            "format",
            "identifier",
            "source",
            "language",
            "coverage",
            "rights");

    private DublinCore() {}

    public static void write(Map<String, List<String>> terms, XmlWriter xml) throws IOException {
        xml.start(
                        "oai_dc:dc",
                        "xmlns:oai_dc",
                        NAMESPACE,
                        "xmlns:dc",
                        "http://purl.org/dc/elements/1.1/",
                        "xmlns:xsi",
                        XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI,
                        "xsi:schemaLocation",
                        NAMESPACE + " " + SCHEMA)
                .newLine();
        for (Map.Entry<String, List<String>> term : terms.entrySet()) {
            for (String value : term.getValue()) {
                xml.element("dc:" + elementFor(term.getKey()), value).newLine();
            }
        }
        xml.end();
    }

    /** Simple Dublin Core has 15 elements, so each finer term becomes the one that it refines. */
    private static String elementFor(String term) {
        return ELEMENTS.contains(term) ? term : term.equals("license") ? "rights" : "relation";
    }
}
