package org.warcline.index.publish.signposting;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.xml.XmlWriter;
import org.warcline.index.urls.ArchiveUrls;

/** Writes the Dublin Core and METS documents of a landing page. */
final class MetadataDocuments {
    private static final Set<String> ELEMENTS = Set.of(
            "title",
            "creator",
            "subject",
            "description",
            "publisher",
            "contributor",
            "date",
            "type",
            "format",
            "identifier",
            "source",
            "language",
            "coverage",
            "rights");

    private MetadataDocuments() {}

    static String dublinCore(LandingPage landing) {
        return XmlWriter.document(xml -> writeDublinCore(landing, xml));
    }

    private static void writeDublinCore(LandingPage landing, XmlWriter xml) throws IOException {
        xml.start(
                        "oai_dc:dc",
                        "xmlns:oai_dc",
                        LandingPage.Description.DC.profile,
                        "xmlns:dc",
                        "http://purl.org/dc/elements/1.1/")
                .newLine();
        for (Map.Entry<String, List<String>> term : landing.terms().entrySet()) {
            for (String value : term.getValue()) {
                xml.element("dc:" + elementFor(term.getKey()), value).newLine();
            }
        }
        xml.end();
    }

    /** Simple Dublin Core has 15 elements, so each finer term becomes the one that it refines. */
    private static String elementFor(String term) {
        return ELEMENTS.contains(term) ? term : term.equals("license") ? "rights" : "relation";
    }

    /** Each file names the events that made or read it, and the whole names them all. */
    static String mets(LandingPage landing, List<StoredFile> files, PremisParts premis) {
        return XmlWriter.document(xml -> {
            xml.start(
                            "mets",
                            "xmlns",
                            LandingPage.Description.METS.profile,
                            "xmlns:xlink",
                            "http://www.w3.org/1999/xlink",
                            "OBJID",
                            landing.citeAs(),
                            "LABEL",
                            landing.title())
                    .newLine();
            xml.start("dmdSec", "ID", "description")
                    .start("mdWrap", "MDTYPE", "DC")
                    .start("xmlData");
            writeDublinCore(landing, xml);
            xml.end().end().end().newLine();
            xml.start("amdSec").newLine();
            writeProvenance("event", premis.events(), xml);
            writeProvenance("agent", premis.agents(), xml);
            xml.end().newLine();
            if (!files.isEmpty()) {
                writeFiles(landing, files, premis, xml);
            }
            xml.start("structMap")
                    .start("div", "TYPE", "submission", "DMDID", "description", "ADMID", eventIds(premis, any -> true));
            for (int i = 0; i < files.size(); i++) {
                xml.empty("fptr", "FILEID", "file-" + i).newLine();
            }
            xml.end().end().newLine().end();
        });
    }

    private static void writeProvenance(String kind, List<String> parts, XmlWriter xml) throws IOException {
        for (int i = 0; i < parts.size(); i++) {
            xml.start("digiprovMD", "ID", kind + "-" + i)
                    .start("mdWrap", "MDTYPE", "PREMIS:" + Ascii.toUpperCase(kind))
                    .start("xmlData")
                    .copy(parts.get(i));
            xml.end().end().end().newLine();
        }
    }

    private static void writeFiles(LandingPage landing, List<StoredFile> files, PremisParts premis, XmlWriter xml)
            throws IOException {
        Map<String, List<Integer>> byFolder = IntStream.range(0, files.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> files.get(i).path().replaceFirst("/.*", ""), LinkedHashMap::new, Collectors.toList()));
        xml.start("fileSec").newLine();
        for (Map.Entry<String, List<Integer>> folder : byFolder.entrySet()) {
            xml.start("fileGrp", "USE", folder.getKey()).newLine();
            for (int i : folder.getValue()) {
                StoredFile file = files.get(i);
                xml.start(
                        "file",
                        "ID",
                        "file-" + i,
                        "MIMETYPE",
                        file.mediaType(),
                        "SIZE",
                        file.size(),
                        "CHECKSUM",
                        file.sha256(),
                        "CHECKSUMTYPE",
                        "SHA-256",
                        "ADMID",
                        eventIds(premis, event -> event.contains(file.path())));
                xml.empty(
                                "FLocat",
                                "LOCTYPE",
                                "URL",
                                "xlink:href",
                                ArchiveUrls.file(landing.base(), landing.collection(), file))
                        .end()
                        .newLine();
            }
            xml.end().newLine();
        }
        xml.end().newLine();
    }

    /** Null if no event is wanted. */
    private static @Nullable String eventIds(PremisParts premis, Predicate<String> wanted) {
        return Strings.emptyToNull(IntStream.range(0, premis.events().size())
                .filter(i -> wanted.test(premis.events().get(i)))
                .mapToObj(i -> "event-" + i)
                .collect(Collectors.joining(" ")));
    }
}
