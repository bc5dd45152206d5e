package org.warcline.archive.provenance;

import com.google.common.base.Ascii;
import com.google.common.xml.XmlEscapers;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Software;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.StoredFile;

/** Something that was done to a submission, as a PREMIS 3 event. */
public record PremisEvent(
        Type type,
        Outcome outcome,
        String detail,
        List<String> notes,
        @Nullable StoredFile result) {
    /** Terms of the Library of Congress, which has none for deduplication. */
    public enum Type {
        INGESTION("ingestion", "ing"),
        DIGEST_CALCULATION("message digest calculation", "mes"),
        VALIDATION("validation", "val"),
        MIGRATION("migration", "mig"),
        DEDUPLICATION("deduplication", null),
        FIXITY_CHECK("fixity check", "fix");

        private final String label;
        private final @Nullable String code;

        Type(String label, @Nullable String code) {
            this.label = label;
            this.code = code;
        }
    }

    public enum Outcome {
        SUCCESS,
        WARNING,
        FAIL
    }

    public static PremisEvent success(Type type, String detail, @Nullable StoredFile result) {
        return new PremisEvent(type, Outcome.SUCCESS, detail, List.of(), result);
    }

    /** A document that stands alone: the submitted file, this event, and Warcline as its agent. */
    String toXml(String id, String at, Accepted submission) {
        String source = "urn:sha256:" + submission.id();
        String agent = Software.NAME + " " + Software.VERSION;
        String vocabulary = type.code == null
                ? ""
                : " valueURI=\"http://id.loc.gov/vocabulary/preservation/eventType/" + type.code + "\"";
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <premis xmlns="http://www.loc.gov/premis/v3" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" version="3.0">
                %s%s<event>
                %s
                <eventType%s>%s</eventType>
                <eventDateTime>%s</eventDateTime>
                <eventDetailInformation>%s</eventDetailInformation>
                <eventOutcomeInformation>%s%s</eventOutcomeInformation>
                %s
                %s%s
                </event>
                <agent>%s%s<agentType>software</agentType>%s</agent>
                </premis>
                """.formatted(
                file(
                        "URI",
                        source,
                        submission.id(),
                        submission.size(),
                        submission.framing().format(),
                        element("originalName", submission.name())),
                result == null ? "" : file("local", result.path(), result.sha256(), result.size(), "WARC", ""),
                identifier("eventIdentifier", "URI", id, ""),
                vocabulary,
                type.label,
                at,
                element("eventDetail", detail),
                element("eventOutcome", Ascii.toLowerCase(outcome.name())),
                notes.stream()
                        .map(note -> "\n<eventOutcomeDetail>" + element("eventOutcomeDetailNote", note)
                                + "</eventOutcomeDetail>")
                        .collect(Collectors.joining()),
                identifier("linkingAgentIdentifier", "local", agent, element("linkingAgentRole", "executing program")),
                identifier("linkingObjectIdentifier", "URI", source, element("linkingObjectRole", "source")),
                result == null
                        ? ""
                        : identifier(
                                "linkingObjectIdentifier",
                                "local",
                                result.path(),
                                element("linkingObjectRole", "outcome")),
                identifier("agentIdentifier", "local", agent, ""),
                element("agentName", Software.NAME),
                element("agentVersion", Software.VERSION));
    }

    private static String file(String scheme, String id, String sha256, long size, String format, String more) {
        return """
                <object xsi:type="file">%s
                <objectCharacteristics><fixity><messageDigestAlgorithm>SHA-256</messageDigestAlgorithm>%s</fixity>
                <size>%s</size><format><formatDesignation>%s</formatDesignation></format></objectCharacteristics>%s</object>
                """.formatted(
                        identifier("objectIdentifier", scheme, id, ""),
                        element("messageDigest", sha256),
                        size,
                        element("formatName", format),
                        more);
    }

    private static String identifier(String name, String scheme, String value, String more) {
        return "<" + name + ">" + element(name + "Type", scheme) + element(name + "Value", value) + more + "</" + name
                + ">";
    }

    private static String element(String name, String text) {
        return "<" + name + ">" + XmlEscapers.xmlContentEscaper().escape(text) + "</" + name + ">";
    }
}
