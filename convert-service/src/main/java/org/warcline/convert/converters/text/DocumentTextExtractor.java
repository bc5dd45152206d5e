package org.warcline.convert.converters.text;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.Writer;
import java.util.function.Supplier;
import org.apache.tika.exception.EncryptedDocumentException;
import org.apache.tika.exception.TikaException;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.metadata.TikaCoreProperties;
import org.apache.tika.mime.MediaType;
import org.apache.tika.mime.MediaTypeRegistry;
import org.apache.tika.parser.CompositeParser;
import org.apache.tika.parser.EmptyParser;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.Parser;
import org.apache.tika.parser.microsoft.OfficeParser;
import org.apache.tika.parser.microsoft.OldExcelParser;
import org.apache.tika.parser.microsoft.ooxml.OOXMLParser;
import org.apache.tika.parser.microsoft.rtf.RTFParser;
import org.apache.tika.parser.odf.OpenDocumentParser;
import org.apache.tika.parser.pdf.PDFParser;
import org.apache.tika.parser.pdf.PDFParserConfig;
import org.apache.tika.parser.wordperfect.WordPerfectParser;
import org.apache.tika.sax.BodyContentHandler;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.convert.identify.MediaTypeIdentifier;
import org.warcline.convert.identify.PayloadBytes;
import org.xml.sax.SAXException;

/** Reads the text of PDF and office files with Tika. Files that are embedded in them are left out. */
public final class DocumentTextExtractor {
    private static final Supplier<CompositeParser> PARSERS = Suppliers.memoize(() -> new CompositeParser(
            MediaTypeRegistry.getDefaultRegistry(),
            new PDFParser(),
            new OfficeParser(),
            new OldExcelParser(),
            new OOXMLParser(),
            new RTFParser(),
            new OpenDocumentParser(),
            new WordPerfectParser()));

    private DocumentTextExtractor() {}

    /** Writes the text, and returns the title if there is one. */
    public static @Nullable String read(PayloadBytes input, Writer text) throws IOException {
        Metadata metadata = new Metadata();
        ParseContext context = new ParseContext();
        context.set(Parser.class, EmptyParser.INSTANCE);
        PDFParserConfig pdf = new PDFParserConfig();
        pdf.setOcrStrategy(PDFParserConfig.OCR_STRATEGY.NO_OCR);
        context.set(PDFParserConfig.class, pdf);
        try (TikaInputStream in = input.open()) {
            MediaType type = MediaTypeIdentifier.detectExactly(input);
            Parser parser = PARSERS.get().getParsers().get(type);
            parser = parser != null ? parser : PARSERS.get().getParsers().get(type.getBaseType());
            if (parser == null) {
                throw new IOException(
                        "Tika has no parser for " + type + ". A rule with a command, such as LibreOffice, may read it");
            }
            metadata.set(Metadata.CONTENT_TYPE, type.toString());
            parser.parse(in, new BodyContentHandler(text), metadata, context);
        } catch (EncryptedDocumentException e) {
            throw new IOException("it is encrypted, and needs a password to open");
        } catch (TikaException | SAXException e) {
            throw new IOException(Failures.describe(Throwables.getRootCause(e)), e);
        }
        return metadata.get(TikaCoreProperties.TITLE);
    }
}
