package org.warcline.archive.provenance;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSSerializer;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.receipt.SubmissionFiles;
import org.warcline.archive.xml.XmlWriter;

/** The objects, events and agents of a submission's own steps, each once and as XML that stands alone. */
public record PremisParts(List<String> objects, List<String> events, List<String> agents) {
    public static final String NAMESPACE = "http://www.loc.gov/premis/v3";

    public static PremisParts of(Holdings holdings, Receipt receipt) throws IOException {
        return of(holdings, receipt, true);
    }

    /** @param withOrders whether an erasure's event says who ordered it, and why */
    public static PremisParts of(Holdings holdings, Receipt receipt, boolean withOrders) throws IOException {
        List<Document> documents = new ArrayList<>();
        SubmissionFiles files = new SubmissionFiles(holdings, receipt);
        files.requirePresent(files.provenance());
        for (String step : Provenance.steps(receipt)) {
            documents.addAll(
                    withOrders
                            ? Provenance.read(holdings, receipt.accepted(), step)
                            : Provenance.readPublic(holdings, receipt.accepted(), step));
        }
        return new PremisParts(all(documents, "object"), all(documents, "event"), all(documents, "agent"));
    }

    private static List<String> all(List<Document> documents, String name) {
        Set<String> found = new LinkedHashSet<>();
        for (Document document : documents) {
            LSSerializer xml = ((DOMImplementationLS) document.getImplementation()).createLSSerializer();
            xml.getDomConfig().setParameter("xml-declaration", false);
            NodeList elements = document.getElementsByTagNameNS(NAMESPACE, name);
            IntStream.range(0, elements.getLength()).forEach(i -> found.add(xml.writeToString(elements.item(i))));
        }
        return List.copyOf(found);
    }

    public String document() {
        return XmlWriter.document(xml -> {
            xml.start("premis", "xmlns", NAMESPACE, "version", "3.0").newLine();
            for (String part : Iterables.concat(objects, events, agents)) {
                xml.copy(part).newLine();
            }
            xml.end();
        });
    }
}
