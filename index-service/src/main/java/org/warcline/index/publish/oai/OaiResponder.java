package org.warcline.index.publish.oai;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.index.publish.oai.record.CatalogRecord;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.record.WarcDate;

/**
 * Answers one request of OAI-PMH 2.0.
 *
 * @param base the start of links to this deployment
 * @param now from before anything is read, since a harvester asks next for what has changed since then
 */
record OaiResponder(OaiRepository repository, Settings.Oai settings, String base, Instant now) {
    private static final String NAMESPACE = "http://www.openarchives.org/OAI/2.0/";

    String answer(Map<String, List<String>> parameters) throws IOException {
        OaiRequest request = null;
        XmlWriter.Content body;
        try {
            request = OaiRequest.parse(parameters);
            body = answer(request);
        } catch (OaiException error) {
            body = xml -> xml.start("error", "code", error.code().label())
                    .text(requireNonNull(error.getMessage()))
                    .end();
        }
        return document(request, body);
    }

    /** @param request null if it was not valid, in which case it must not be repeated */
    private String document(@Nullable OaiRequest request, XmlWriter.Content body) {
        List<Object> attributes = new ArrayList<>();
        if (request != null) {
            attributes.addAll(List.of("verb", request.verb().label()));
            request.arguments().forEach((name, value) -> attributes.addAll(List.of(name, value)));
        }
        return XmlWriter.document(xml -> {
            xml.start(
                            "OAI-PMH",
                            "xmlns",
                            NAMESPACE,
                            "xmlns:xsi",
                            XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI,
                            "xsi:schemaLocation",
                            NAMESPACE + " " + NAMESPACE + "OAI-PMH.xsd")
                    .newLine();
            xml.element("responseDate", WarcDate.of(now)).newLine();
            xml.start("request", attributes.toArray())
                    .text(base + OaiController.PATH)
                    .end()
                    .newLine();
            body.writeTo(xml);
            xml.newLine().end();
        });
    }

    private XmlWriter.Content answer(OaiRequest request) throws IOException {
        XmlWriter.Content content = switch (request.verb()) {
            case IDENTIFY -> this::identify;
            case LIST_METADATA_FORMATS -> formats(request.argument(OaiRequest.IDENTIFIER));
            case LIST_SETS -> sets(request);
            case GET_RECORD -> record(request);
            case LIST_IDENTIFIERS -> list(request, false);
            case LIST_RECORDS -> list(request, true);
        };
        return xml -> {
            xml.start(request.verb().label()).newLine();
            content.writeTo(xml);
            xml.end();
        };
    }

    private void identify(XmlWriter xml) throws IOException {
        xml.element("repositoryName", settings.name())
                .element("baseURL", base + OaiController.PATH)
                .element("protocolVersion", "2.0")
                .element("adminEmail", settings.adminEmail())
                .element("earliestDatestamp", Instant.EPOCH)
                .element("deletedRecord", "transient")
                .element("granularity", "YYYY-MM-DDThh:mm:ssZ");
    }

    private XmlWriter.Content formats(String identifier) throws IOException {
        if (!identifier.isEmpty() && repository.find(identifier, base, false).isDeleted()) {
            throw new OaiException(OaiException.Code.NO_METADATA_FORMATS, "That record is deleted.");
        }
        return xml -> {
            for (MetadataFormat format : MetadataFormat.values()) {
                xml.start("metadataFormat")
                        .element("metadataPrefix", format.prefix())
                        .element("schema", format.schema)
                        .element("metadataNamespace", format.namespace)
                        .end()
                        .newLine();
            }
        };
    }

    private XmlWriter.Content sets(OaiRequest request) throws IOException {
        if (!request.argument(OaiRequest.TOKEN).isEmpty()) {
            throw new OaiException(
                    OaiException.Code.BAD_RESUMPTION_TOKEN, "The sets come in one answer, without a token.");
        }
        Map<String, String> titles = new LinkedHashMap<>();
        for (Holdings holdings : repository.sets()) {
            titles.put(
                    holdings.name(),
                    requireNonNullElse(holdings.rules().settings().title(), holdings.name()));
        }
        if (titles.isEmpty()) {
            throw new OaiException(OaiException.Code.NO_SET_HIERARCHY, "There is no collection yet.");
        }
        return xml -> {
            for (Map.Entry<String, String> set : titles.entrySet()) {
                xml.start("set")
                        .element("setSpec", set.getKey())
                        .element("setName", set.getValue())
                        .end()
                        .newLine();
            }
        };
    }

    private XmlWriter.Content record(OaiRequest request) throws IOException {
        MetadataFormat format = MetadataFormat.withPrefix(request.argument(OaiRequest.PREFIX));
        OaiRepository.Entry entry = repository.find(request.argument(OaiRequest.IDENTIFIER), base, true);
        return xml -> writeRecord(entry, format, xml);
    }

    private XmlWriter.Content list(OaiRequest request, boolean withRecords) throws IOException {
        ListPosition position = ListPosition.of(request);
        OaiRepository.Page page = repository.list(position, base, withRecords);
        return xml -> {
            for (OaiRepository.Entry entry : page.entries()) {
                if (withRecords) {
                    writeRecord(entry, position.format(), xml);
                } else {
                    writeHeader(entry, xml);
                }
                xml.newLine();
            }
            // An empty token ends a list that has had one.
            if (page.next() != null || !request.argument(OaiRequest.TOKEN).isEmpty()) {
                xml.element(
                        OaiRequest.TOKEN, page.next() == null ? "" : page.next().token());
            }
        };
    }

    private static void writeRecord(OaiRepository.Entry entry, MetadataFormat format, XmlWriter xml)
            throws IOException {
        xml.start("record");
        writeHeader(entry, xml);
        if (entry.record() != null) {
            xml.newLine().start("metadata");
            format.write(entry.record(), xml);
            xml.end();
        }
        xml.end();
    }

    private static void writeHeader(OaiRepository.Entry entry, XmlWriter xml) throws IOException {
        xml.start("header", "status", entry.isDeleted() ? "deleted" : null)
                .element("identifier", CatalogRecord.URN + entry.item().id())
                .element("datestamp", entry.item().datestamp())
                .element("setSpec", entry.collection())
                .end();
    }
}
