package org.warcline.index.publish.signposting;

import com.google.common.base.Strings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Xml;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.store.StoredFile;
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
        return Xml.DECLARATION + dc(landing) + "\n";
    }

    /** Simple Dublin Core has 15 elements, so each finer term becomes the one that it refines. */
    private static String dc(LandingPage landing) {
        String elements = landing.terms().entrySet().stream()
                .map(term -> Xml.lines(
                        term.getValue(),
                        value -> Xml.element(
                                "dc:"
                                        + (ELEMENTS.contains(term.getKey())
                                                ? term.getKey()
                                                : term.getKey().equals("license") ? "rights" : "relation"),
                                value)))
                .collect(Collectors.joining());
        return Xml.wrap(
                "oai_dc:dc",
                "\n" + elements,
                "xmlns:oai_dc",
                LandingPage.Description.DC.profile,
                "xmlns:dc",
                "http://purl.org/dc/elements/1.1/");
    }

    /** Each file names the events that made or read it, and the whole names them all. */
    static String mets(LandingPage landing, List<StoredFile> files, PremisParts premis) {
        List<Integer> events =
                IntStream.range(0, premis.events().size()).boxed().toList();
        List<Integer> numbers = IntStream.range(0, files.size()).boxed().toList();
        Function<Predicate<String>, @Nullable String> eventIds = about -> Strings.emptyToNull(events.stream()
                .filter(i -> about.test(premis.events().get(i)))
                .map(i -> "event-" + i)
                .collect(Collectors.joining(" ")));
        String provenance = Xml.lines(
                        events,
                        i -> Xml.wrap(
                                "digiprovMD",
                                wrapped("PREMIS:EVENT", premis.events().get(i)),
                                "ID",
                                "event-" + i))
                + Xml.lines(
                        IntStream.range(0, premis.agents().size()).boxed().toList(),
                        i -> Xml.wrap(
                                "digiprovMD",
                                wrapped("PREMIS:AGENT", premis.agents().get(i)),
                                "ID",
                                "agent-" + i));
        Map<String, List<Integer>> byFolder = numbers.stream()
                .collect(Collectors.groupingBy(
                        i -> files.get(i).path().replaceFirst("/.*", ""), LinkedHashMap::new, Collectors.toList()));
        String groups = Xml.lines(
                byFolder.entrySet(),
                group -> Xml.wrap(
                        "fileGrp",
                        "\n"
                                + Xml.lines(group.getValue(), i -> {
                                    StoredFile file = files.get(i);
                                    return Xml.wrap(
                                            "file",
                                            Xml.wrap(
                                                    "FLocat",
                                                    "",
                                                    "LOCTYPE",
                                                    "URL",
                                                    "xlink:href",
                                                    ArchiveUrls.file(landing.base(), landing.collection(), file)),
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
                                            eventIds.apply(event -> event.contains(file.path())));
                                }),
                        "USE",
                        group.getKey()));
        String whole = Xml.wrap(
                "div",
                Xml.lines(numbers, i -> Xml.wrap("fptr", "", "FILEID", "file-" + i)),
                "TYPE",
                "submission",
                "DMDID",
                "description",
                "ADMID",
                eventIds.apply(any -> true));
        List<String> sections = List.of(
                Xml.wrap("dmdSec", wrapped("DC", dc(landing)), "ID", "description"),
                Xml.wrap("amdSec", "\n" + provenance),
                files.isEmpty() ? "" : Xml.wrap("fileSec", "\n" + groups),
                Xml.wrap("structMap", whole));
        return Xml.DECLARATION
                + Xml.wrap(
                        "mets",
                        "\n" + Xml.lines(sections, section -> section),
                        "xmlns",
                        LandingPage.Description.METS.profile,
                        "xmlns:xlink",
                        "http://www.w3.org/1999/xlink",
                        "OBJID",
                        landing.citeAs(),
                        "LABEL",
                        landing.title())
                + "\n";
    }

    private static String wrapped(String type, String xml) {
        return Xml.wrap("mdWrap", Xml.wrap("xmlData", xml), "MDTYPE", type);
    }
}
