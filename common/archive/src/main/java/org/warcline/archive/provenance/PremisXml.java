package org.warcline.archive.provenance;

import static org.warcline.archive.Xml.element;
import static org.warcline.archive.Xml.lines;
import static org.warcline.archive.Xml.wrap;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.stream.Stream;

/** Writes an event as a PREMIS 3 document that stands alone, with its objects and its agents. */
final class PremisXml {
    private PremisXml() {}

    static String of(PremisEvent event, String id, String at, PremisObject source) {
        List<Tool> agents = Stream.concat(Stream.of(Tool.WARCLINE), event.tools().stream())
                .distinct()
                .toList();
        String code = event.type().code;
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <premis xmlns="http://www.loc.gov/premis/v3" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" version="3.0">
                %s<event>
                %s
                <eventType%s>%s</eventType>
                <eventDateTime>%s</eventDateTime>
                <eventDetailInformation>%s</eventDetailInformation>
                <eventOutcomeInformation>%s
                %s</eventOutcomeInformation>
                %s%s</event>
                %s</premis>
                """.formatted(
                object(source) + "\n" + lines(event.results(), PremisXml::object),
                identifier("eventIdentifier", "URI", id, ""),
                code == null ? "" : " valueURI=\"http://id.loc.gov/vocabulary/preservation/eventType/" + code + "\"",
                event.type().label,
                at,
                element("eventDetail", event.detail()),
                element("eventOutcome", Ascii.toLowerCase(event.outcome().name())),
                lines(event.notes(), note -> wrap("eventOutcomeDetail", element("eventOutcomeDetailNote", note))),
                lines(agents, PremisXml::link),
                link(source, "source") + "\n" + lines(event.results(), result -> link(result, "outcome")),
                lines(agents, PremisXml::agent));
    }

    private static String object(PremisObject object) {
        String designation = wrap("formatDesignation", element("formatName", object.format()));
        String formats = object.pronom().isEmpty()
                ? wrap("format", designation) + "\n"
                : lines(object.pronom(), puid -> wrap("format", designation + registry(puid)));
        return """
                <object xsi:type="file">%s
                <objectCharacteristics><fixity><messageDigestAlgorithm>SHA-256</messageDigestAlgorithm>%s</fixity>
                <size>%s</size>%s</objectCharacteristics>%s</object>""".formatted(
                        identifier("objectIdentifier", object.scheme(), object.id(), ""),
                        element("messageDigest", object.sha256()),
                        object.size(),
                        formats,
                        object.name() == null ? "" : element("originalName", object.name()));
    }

    private static String registry(String puid) {
        return wrap("formatRegistry", element("formatRegistryName", "PRONOM") + element("formatRegistryKey", puid));
    }

    private static String agent(Tool tool) {
        return wrap(
                "agent",
                identifier("agentIdentifier", "local", tool.toString(), "")
                        + element("agentName", tool.name())
                        + (tool.namesPerson()
                                ? element("agentType", "person")
                                : element("agentType", "software") + element("agentVersion", tool.version())));
    }

    private static String link(Tool tool) {
        return identifier(
                "linkingAgentIdentifier",
                "local",
                tool.toString(),
                element("linkingAgentRole", tool.namesPerson() ? "authorizer" : "executing program"));
    }

    private static String link(PremisObject object, String role) {
        return identifier("linkingObjectIdentifier", object.scheme(), object.id(), element("linkingObjectRole", role));
    }

    private static String identifier(String name, String scheme, String value, String more) {
        return wrap(name, element(name + "Type", scheme) + element(name + "Value", value) + more);
    }
}
