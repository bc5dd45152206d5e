package org.warcline.archive.provenance;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.warcline.archive.xml.XmlWriter;

/** Writes an event as a PREMIS 3 document that stands alone, with its objects and its agents. */
record PremisXml(XmlWriter xml) {

    private static final String EVENT_TYPES = "http://id.loc.gov/vocabulary/preservation/eventType/";

    static String of(PremisEvent event, String id, String at, PremisObject source) {
        return XmlWriter.document(xml -> new PremisXml(xml).premis(event, id, at, source));
    }

    private void premis(PremisEvent event, String id, String at, PremisObject source) throws IOException {
        List<Tool> agents = Stream.concat(Stream.of(Tool.WARCLINE), event.tools().stream())
                .distinct()
                .toList();
        xml.start(
                        "premis",
                        "xmlns",
                        PremisParts.NAMESPACE,
                        "xmlns:xsi",
                        "http://www.w3.org/2001/XMLSchema-instance",
                        "version",
                        "3.0")
                .newLine();
        object(source);
        for (PremisObject result : event.results()) {
            object(result);
        }
        xml.start("event").newLine();
        startIdentifier("eventIdentifier", "URI", id).end().newLine();
        outcome(event, at);
        for (Tool agent : agents) {
            startIdentifier("linkingAgentIdentifier", "local", agent.toString())
                    .element("linkingAgentRole", agent.namesPerson() ? "authorizer" : "executing program")
                    .end()
                    .newLine();
        }
        link(source, "source");
        for (PremisObject result : event.results()) {
            link(result, "outcome");
        }
        xml.end().newLine();
        for (Tool agent : agents) {
            agent(agent);
        }
        xml.end();
    }

    private void outcome(PremisEvent event, String at) throws IOException {
        String code = event.type().code;
        xml.start("eventType", "valueURI", code == null ? null : EVENT_TYPES + code)
                .text(event.type().label)
                .end()
                .newLine();
        xml.element("eventDateTime", at).newLine();
        xml.start("eventDetailInformation")
                .element("eventDetail", event.detail())
                .end()
                .newLine();
        xml.start("eventOutcomeInformation")
                .element("eventOutcome", Ascii.toLowerCase(event.outcome().name()))
                .newLine();
        for (String note : event.notes()) {
            xml.start("eventOutcomeDetail")
                    .element("eventOutcomeDetailNote", note)
                    .end()
                    .newLine();
        }
        xml.end().newLine();
    }

    private void object(PremisObject object) throws IOException {
        xml.start("object", "xsi:type", "file");
        startIdentifier("objectIdentifier", object.scheme(), object.id()).end().newLine();
        xml.start("objectCharacteristics");
        xml.start("fixity")
                .element("messageDigestAlgorithm", "SHA-256")
                .element("messageDigest", object.sha256())
                .end()
                .newLine();
        xml.element("size", object.size());
        if (object.pronom().isEmpty()) {
            startFormat(object).end().newLine();
        }
        for (String puid : object.pronom()) {
            startFormat(object)
                    .start("formatRegistry")
                    .element("formatRegistryName", "PRONOM")
                    .element("formatRegistryKey", puid)
                    .end();
            xml.end().newLine();
        }
        xml.end();
        if (object.name() != null) {
            xml.element("originalName", object.name());
        }
        xml.end().newLine();
    }

    private XmlWriter startFormat(PremisObject object) throws IOException {
        return xml.start("format")
                .start("formatDesignation")
                .element("formatName", object.format())
                .end();
    }

    private void agent(Tool tool) throws IOException {
        xml.start("agent");
        startIdentifier("agentIdentifier", "local", tool.toString()).end();
        xml.element("agentName", tool.name()).element("agentType", tool.namesPerson() ? "person" : "software");
        if (!tool.namesPerson()) {
            xml.element("agentVersion", tool.version());
        }
        xml.end().newLine();
    }

    private void link(PremisObject object, String role) throws IOException {
        startIdentifier("linkingObjectIdentifier", object.scheme(), object.id())
                .element("linkingObjectRole", role)
                .end()
                .newLine();
    }

    private XmlWriter startIdentifier(String name, String scheme, String value) throws IOException {
        return xml.start(name).element(name + "Type", scheme).element(name + "Value", value);
    }
}
