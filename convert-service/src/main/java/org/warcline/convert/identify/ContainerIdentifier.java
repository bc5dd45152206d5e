package org.warcline.convert.identify;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import net.byteseek.io.reader.ByteArrayReader;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.tika.io.TikaInputStream;
import uk.gov.nationalarchives.droid.container.ContainerSignatureDefinitions;
import uk.gov.nationalarchives.droid.container.ContainerSignatureMatch;
import uk.gov.nationalarchives.droid.container.FileFormatMapping;
import uk.gov.nationalarchives.droid.core.signature.ByteReader;

/** Tells the formats that are ZIP or OLE files apart, by what is in them. */
public final class ContainerIdentifier {
    private static final String ZIP = "PK\u0003\u0004";
    private static final String OLE = "\u00d0\u00cf\u0011\u00e0";

    /** An entry of a ZIP file can expand without end, and signatures look only at its edges. */
    private static final int LARGEST_ENTRY = 16 << 20;

    private final ContainerSignatureDefinitions definitions;

    ContainerIdentifier(ContainerSignatureDefinitions definitions) {
        this.definitions = definitions;
    }

    private interface Entry {
        InputStream open() throws IOException;
    }

    static boolean mayBeOne(PayloadBytes input) throws IOException {
        return Set.of(ZIP, OLE).contains(magic(input));
    }

    private static String magic(PayloadBytes input) throws IOException {
        return new String(input.start(4), ISO_8859_1);
    }

    /** PRONOM IDs. A damaged container has those of the entries that could be read. */
    Set<String> identify(PayloadBytes input) throws IOException {
        boolean zip = magic(input).equals(ZIP);
        List<ContainerSignatureMatch> matches = definitions.getContainerSignatures().stream()
                .filter(signature -> signature.getContainerType().equals(zip ? "ZIP" : "OLE2"))
                .map(signature -> new ContainerSignatureMatch(signature, PronomIdentifier.SCANNED))
                .toList();
        try (TikaInputStream in = input.open()) {
            if (zip) {
                walkZip(in.getPath(), matches);
            } else {
                try (POIFSFileSystem ole = new POIFSFileSystem(in.getFile(), true)) {
                    walkOle(ole.getRoot(), "", matches);
                }
            }
        } catch (IOException | RuntimeException damaged) {
            // The binary signature of the container still stands.
        }
        Set<Integer> matched = matches.stream()
                .filter(ContainerSignatureMatch::isMatch)
                .map(match -> match.getSignature().getId())
                .collect(Collectors.toSet());
        return definitions.getFormats().stream()
                .filter(mapping -> matched.contains(mapping.getSignatureId()))
                .map(FileFormatMapping::getPuid)
                .collect(Collectors.toSet());
    }

    private static void walkZip(Path file, List<ContainerSignatureMatch> matches) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                offer(entry.getName(), () -> zip.getInputStream(entry), matches);
            }
        }
    }

    private static void walkOle(DirectoryNode folder, String path, List<ContainerSignatureMatch> matches)
            throws IOException {
        for (org.apache.poi.poifs.filesystem.Entry entry : folder) {
            // Names such as CompObj begin with a control character, which the signatures leave out.
            String name = path + entry.getName().trim();
            if (entry instanceof DirectoryNode inner) {
                offer(name, InputStream::nullInputStream, matches);
                walkOle(inner, name + "/", matches);
            } else {
                offer(name, () -> folder.createDocumentInputStream(entry), matches);
            }
        }
    }

    private static void offer(String name, Entry entry, List<ContainerSignatureMatch> matches) throws IOException {
        matches.forEach(match -> match.matchFileEntry(name));
        if (matches.stream().anyMatch(match -> match.needsBinaryMatch(name))) {
            try (InputStream in = entry.open()) {
                ByteReader content = DroidRequest.reader(new ByteArrayReader(in.readNBytes(LARGEST_ENTRY)));
                matches.forEach(match -> match.matchBinaryContent(name, content));
            }
        }
    }
}
