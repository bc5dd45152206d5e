package org.warcline.archive.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class XmlWriterTest {

    private static Element parse(String xml) throws Exception {
        return DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)))
                .getDocumentElement();
    }

    @Test
    void markupInATextOrAnAttributeStaysText() throws Exception {
        String typed = "<b a=\"1\">&amp; ]]> \uD83D\uDE00";

        Element root = parse(XmlWriter.document(xml ->
                xml.start("a", "title", typed, "absent", null).text(typed).end()));

        assertThat(root.getTextContent()).isEqualTo(typed);
        assertThat(root.getAttribute("title")).isEqualTo(typed);
        assertThat(root.hasAttribute("absent")).isFalse();
    }

    @Test
    void aCharacterThatXmlCannotHoldIsReplaced() throws Exception {
        assertThat(parse(XmlWriter.document(xml -> xml.element("a", "x\0y\u001b\uffff")))
                        .getTextContent())
                .isEqualTo("x\ufffdy\ufffd\ufffd");
    }

    @Test
    void aCopiedElementKeepsItsNamespaces() throws Exception {
        Element root = parse(XmlWriter.document(xml -> xml.start("outer", "xmlns", "urn:outer")
                .copy("<inner xmlns='urn:inner' xmlns:x='urn:x' x:type='file'>a &lt; b</inner>")
                .end()));

        Element inner =
                (Element) root.getElementsByTagNameNS("urn:inner", "inner").item(0);
        assertThat(inner.getAttributeNS("urn:x", "type")).isEqualTo("file");
        assertThat(inner.getTextContent()).isEqualTo("a < b");
    }
}
