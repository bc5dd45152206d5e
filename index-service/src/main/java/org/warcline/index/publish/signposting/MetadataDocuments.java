package org.warcline.index.publish.signposting;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.store.StoredFile;
import org.warcline.archive.xml.XmlWriter;

/** Writes the Dublin Core and METS documents of a landing page. */
final class MetadataDocuments {

    private MetadataDocuments() {}

    static String dublinCore(LandingPage landing) {
        return XmlWriter.document(xml -> DublinCore.write(landing.terms(), xml));
    }

    /** Each file names the events that made or read it, and the whole names them all. */
    static String mets(
            LandingPage landing, List<StoredFile> files, Function<StoredFile, String> location, PremisParts premis) {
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
            DublinCore.write(landing.terms(), xml);
            xml.end().end().end().newLine();
            xml.start("amdSec").newLine();
            writeProvenance("event", premis.events(), xml);
            writeProvenance("agent", premis.agents(), xml);
            xml.end().newLine();
            if (!files.isEmpty()) {
                writeFiles(files, location, premis, xml);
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

    private static void writeFiles(
            List<StoredFile> files, Function<StoredFile, String> location, PremisParts premis, XmlWriter xml)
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
                xml.empty("FLocat", "LOCTYPE", "URL", "xlink:href", location.apply(file))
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
