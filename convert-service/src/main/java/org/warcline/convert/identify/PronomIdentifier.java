package org.warcline.convert.identify;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.xml.bind.JAXBException;
import net.byteseek.io.reader.ByteArrayReader;
import net.byteseek.io.reader.FileReader;
import net.byteseek.io.reader.WindowReader;
import org.apache.tika.exception.TikaException;
import org.apache.tika.utils.XMLReaderUtils;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;
import uk.gov.nationalarchives.droid.container.ContainerSignatureSaxParser;
import uk.gov.nationalarchives.droid.core.SignatureFileParser;
import uk.gov.nationalarchives.droid.core.SignatureParseException;
import uk.gov.nationalarchives.droid.core.signature.ByteReader;
import uk.gov.nationalarchives.droid.core.signature.FileFormat;
import uk.gov.nationalarchives.droid.core.signature.droid6.FFSignatureFile;
import uk.gov.nationalarchives.droid.core.signature.droid6.InternalSignature;
import uk.gov.nationalarchives.droid.core.signature.xml.SAXModelBuilder;

/** Finds PRONOM formats with DROID's library, by its binary and its container signatures. */
public final class PronomIdentifier {
    /** How far from either end of a file a signature is looked for. It is DROID's own default. */
    static final long SCANNED = 64 << 10;

    private static final String BUILT_IN = "/droid/DROID_SignatureFile_V111.xml";
    private static final String BUILT_IN_CONTAINERS = "/droid/container-signature-20230307.xml";

    private final FFSignatureFile formats;
    private final SignatureIndex signatures;
    private final Supplier<ContainerIdentifier> containers;

    /** Each file that is null is the built-in one. */
    public PronomIdentifier(@Nullable Path signatureFile, @Nullable Path containerFile) throws IOException {
        this.formats = load(signatureFile);
        this.signatures = new SignatureIndex(formats.getSignatures());
        // Most crawls have few containers, and these signatures take a second to load.
        this.containers = Suppliers.memoize(() -> {
            try {
                return loadContainers(containerFile);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public static FFSignatureFile load(@Nullable Path file) throws IOException {
        try (InputStream in = open(file, BUILT_IN)) {
            SAXModelBuilder model = new SAXModelBuilder();
            model.setupNamespace(SignatureFileParser.SIGNATURE_FILE_NS, true);
            XMLReader xml = XMLReaderUtils.getXMLReader();
            xml.setContentHandler(model);
            xml.setErrorHandler(new DefaultHandler());
            xml.parse(new InputSource(in));
            FFSignatureFile formats = (FFSignatureFile) model.getModel();
            formats.prepareForUse();
            return formats;
        } catch (SAXException | TikaException | RuntimeException e) {
            throw new IOException(
                    "it is no DROID signature file"
                            + (e instanceof SAXParseException at ? " (see line " + at.getLineNumber() + ")" : ""),
                    e);
        }
    }

    public static ContainerIdentifier loadContainers(@Nullable Path file) throws IOException {
        try (InputStream in = open(file, BUILT_IN_CONTAINERS)) {
            return new ContainerIdentifier(new ContainerSignatureSaxParser().parse(in));
        } catch (JAXBException | SignatureParseException | RuntimeException e) {
            throw new IOException("it is no DROID container signature file", e);
        }
    }

    private static InputStream open(@Nullable Path file, String builtIn) throws IOException {
        return file == null
                ? requireNonNull(PronomIdentifier.class.getResourceAsStream(builtIn))
                : Files.newInputStream(file);
    }

    /** Of the signature file. */
    public String version() {
        return "V" + formats.getVersion();
    }

    /** The formats that match, without those that another of them has priority over. */
    public List<FileFormat> identify(PayloadBytes input) throws IOException {
        Set<FileFormat> matches = new HashSet<>();
        try (WindowReader windows = input.file() == null
                ? new ByteArrayReader(input.bytes().read())
                : new FileReader(input.file().toFile())) {
            ByteReader reader = DroidRequest.reader(windows);
            for (InternalSignature signature : signatures.candidates(input)) {
                if (signature.matches(reader, SCANNED)) {
                    IntStream.range(0, signature.getNumFileFormats())
                            .forEach(i -> matches.add(signature.getFileFormat(i)));
                }
            }
        }
        Set<FileFormat> inside = new HashSet<>();
        if (ContainerIdentifier.mayBeOne(input)) {
            containers.get().identify(input).stream()
                    .map(formats::getFileFormat)
                    .filter(Objects::nonNull)
                    .forEach(inside::add);
        }
        return best(inside.isEmpty() ? matches : inside);
    }

    private static List<FileFormat> best(Set<FileFormat> matches) {
        if (matches.size() < 2) {
            return List.copyOf(matches);
        }
        Set<Integer> beaten = new HashSet<>();
        matches.forEach(match -> beaten.addAll(match.getFormatIdsHasPriorityOver()));
        return matches.stream()
                .filter(match -> !beaten.contains(match.getID()))
                .sorted(Comparator.comparing(FileFormat::getPUID))
                .toList();
    }
}
