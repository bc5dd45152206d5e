package org.warcline.system.outputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.OmittedChecks;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Project;
import org.xml.sax.SAXException;

/** An answer of /oai that has been found valid against the public schemas, where those are at hand. */
record OaiReply(String text, Document xml) {
    /** Dublin Core's schema would fetch this one from the web. */
    private static final String XML_LANG = """
<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="http://www.w3.org/XML/1998/namespace">
<attribute name="lang" type="language"/></schema>""";

    static OaiReply of(Http reply) throws IOException {
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        assertThat(reply.header("content-type")).startsWith("text/xml");
        String text = new String(Octs.bytes(reply.body()), UTF_8);
        validate(text);
        return new OaiReply(text, Jsoup.parse(text, Parser.xmlParser()));
    }

    static void validate(String xml) throws IOException {
        if (!Project.hasShared()) {
            OmittedChecks.note("The schemas were not used, because ../shared is not beside the checkout.");
            return;
        }
        try {
            SchemaFactory factory = SchemaFactory.newDefaultInstance();
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "file");
            factory.newSchema(Stream.concat(
                                    Stream.of(new StreamSource(new StringReader(XML_LANG))),
                                    Stream.of("OAI-PMH", "oai_dc", "MARC21slim")
                                            .map(name ->
                                                    new StreamSource(Project.shared("corpus/schemas/" + name + ".xsd")
                                                            .toFile())))
                            .toArray(StreamSource[]::new))
                    .newValidator()
                    .validate(new StreamSource(new StringReader(xml)));
        } catch (SAXException invalid) {
            throw new AssertionError(xml, invalid);
        }
    }

    List<String> texts(String selector) {
        return xml.select(selector).eachText();
    }

    String error() {
        return xml.select("error").attr("code");
    }

    List<String> titles() {
        return texts("dc|title");
    }

    List<String> deleted() {
        return texts("header[status=deleted] identifier");
    }

    String idOf(String title) {
        return xml.select("record").stream()
                .filter(record -> record.select("dc|title").text().equals(title))
                .findAny()
                .orElseThrow()
                .selectFirst("identifier")
                .text();
    }
}
