package org.warcline.archive.provenance;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.w3c.dom.Document;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Accepted;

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
        return Provenance.read(holdings, submission, step).stream()
                .map(RecordedEvent::of)
                .toList();
    }

    /** The same, without who ordered an erasure and why. */
    public static List<RecordedEvent> publicOfStep(Holdings holdings, Accepted submission, String step)
            throws IOException {
        return Provenance.readPublic(holdings, submission, step).stream()
                .map(RecordedEvent::of)
                .toList();
    }

    private static RecordedEvent of(Document premis) {
        Function<String, List<String>> all = name -> PremisElements.texts(premis, name);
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
