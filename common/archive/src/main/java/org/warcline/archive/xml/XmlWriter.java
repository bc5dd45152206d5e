package org.warcline.archive.xml;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/**
 * Writes an XML document with StAX. Names are given with their prefixes, and namespaces as attributes. A character that XML
 * cannot hold, which an archived URL or title may have, becomes U+FFFD.
 */
public final class XmlWriter {

    private static final CharMatcher ILLEGAL = CharMatcher.inRange('\0', '\u001f')
            .and(CharMatcher.noneOf("\t\n\r"))
            .or(CharMatcher.anyOf("\ufffe\uffff"));

    /** Writes the root element of a document. */
    public interface Content {
        void writeTo(XmlWriter xml) throws IOException;
    }

    private interface Step {
        void run() throws XMLStreamException;
    }

    private final XMLStreamWriter out;

    private XmlWriter(XMLStreamWriter out) {
        this.out = out;
    }

    public static String document(Content content) {
        StringWriter text = new StringWriter();
        try {
            write(text, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** @param to must encode in UTF-8. It is flushed, and stays open */
    public static void write(Writer to, Content content) throws IOException {
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(to);
            out.writeStartDocument("UTF-8", "1.0");
            out.writeCharacters("\n");
            content.writeTo(new XmlWriter(out));
            out.writeCharacters("\n");
            out.flush();
        } catch (XMLStreamException e) {
            throw failure(e);
        }
    }

    /** @param attributes names and values in turn. One whose value is null is left out */
    public XmlWriter start(String name, @Nullable Object... attributes) throws IOException {
        return run(() -> {
            out.writeStartElement(name);
            attributes(attributes);
        });
    }

    public XmlWriter end() throws IOException {
        return run(out::writeEndElement);
    }

    /** An element with attributes alone, given as to {@link #start}. */
    public XmlWriter empty(String name, @Nullable Object... attributes) throws IOException {
        return run(() -> {
            out.writeEmptyElement(name);
            attributes(attributes);
        });
    }

    public XmlWriter element(String name, Object text) throws IOException {
        return start(name).text(text).end();
    }

    public XmlWriter text(Object text) throws IOException {
        return run(() -> out.writeCharacters(legal(text)));
    }

    public XmlWriter newLine() throws IOException {
        return text("\n");
    }

    /** Adds an element that Warcline has written before, and that declares its own namespaces. */
    public XmlWriter copy(String element) throws IOException {
        return run(() -> {
            XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(element));
            while (in.hasNext()) {
                switch (in.next()) {
                    case XMLStreamConstants.START_ELEMENT -> copyStart(in);
                    case XMLStreamConstants.END_ELEMENT -> out.writeEndElement();
                    case XMLStreamConstants.CHARACTERS -> out.writeCharacters(in.getText());
                    default -> {}
                }
            }
        });
    }

    private void copyStart(XMLStreamReader in) throws XMLStreamException {
        out.writeStartElement(qualified(in.getPrefix(), in.getLocalName()));
        for (int i = 0; i < in.getNamespaceCount(); i++) {
            out.writeAttribute(
                    in.getNamespacePrefix(i) == null ? "xmlns" : "xmlns:" + in.getNamespacePrefix(i),
                    in.getNamespaceURI(i));
        }
        for (int i = 0; i < in.getAttributeCount(); i++) {
            out.writeAttribute(
                    qualified(in.getAttributePrefix(i), in.getAttributeLocalName(i)), in.getAttributeValue(i));
        }
    }

    private static String qualified(@Nullable String prefix, String name) {
        return Strings.isNullOrEmpty(prefix) ? name : prefix + ":" + name;
    }

    private void attributes(@Nullable Object... attributes) throws XMLStreamException {
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            if (value != null) {
                out.writeAttribute(String.valueOf(attributes[i]), legal(value));
            }
        }
    }

    private static String legal(Object text) {
        return ILLEGAL.replaceFrom(text.toString(), '\ufffd');
    }

    private XmlWriter run(Step step) throws IOException {
        try {
            step.run();
            return this;
        } catch (XMLStreamException e) {
            throw failure(e);
        }
    }

    private static IOException failure(XMLStreamException e) {
        return e.getCause() instanceof IOException cause ? cause : new IOException(e);
    }
}
