package org.warcline.archive.provenance;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.warcline.archive.Holdings;
import org.warcline.archive.copy.MemberFile;
import org.warcline.archive.receipt.Accepted;
import org.warcline.warc.record.WarcRecord;
import org.xml.sax.SAXException;

/**
 * A PREMIS event, as it is read back.
 *
 * @param objects the IDs of what it read and made
 */
public record RecordedEvent(
        String type,
        String at,
        String outcome,
        String detail,
        List<String> notes,
        List<String> agents,
        List<String> objects) {
    /** None if the step has no file. */
    public static List<RecordedEvent> ofStep(Holdings holdings, Accepted submission, String step) throws IOException {
        String path = Provenance.path(submission, step);
        List<RecordedEvent> events = new ArrayList<>();
        if (holdings.store().exists(path)) {
            try (MemberFile file = new MemberFile(holdings, path)) {
                DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
                parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
                for (WarcRecord record; (record = file.next()) != null; ) {
                    events.add(of(parsers.newDocumentBuilder().parse(record.block().stream())));
                }
            } catch (ParserConfigurationException | SAXException e) {
                throw new IOException(holdings.store().describe(path) + " cannot be read. Run verify.", e);
            }
        }
        return events;
    }

    private static RecordedEvent of(Document premis) {
        Function<String, List<String>> all = name -> {
            NodeList found = premis.getElementsByTagName(name);
            return IntStream.range(0, found.getLength())
                    .mapToObj(i -> found.item(i).getTextContent())
                    .toList();
        };
        Function<String, String> one = name -> String.join(" ", all.apply(name));
        return new RecordedEvent(
                one.apply("eventType"),
                one.apply("eventDateTime"),
                one.apply("eventOutcome"),
                one.apply("eventDetail"),
                all.apply("eventOutcomeDetailNote"),
                all.apply("agentIdentifierValue"),
                all.apply("linkingObjectIdentifierValue"));
    }
}
