package org.warcline.archive.provenance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import org.warcline.archive.Holdings;
import org.warcline.archive.log.Step;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.store.Draft;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;

/** Writes the PREMIS events of one step as metadata records in provenance/. */
public final class Provenance {
    private Provenance() {}

    public static void record(
            Holdings holdings, Step step, Accepted submission, String stepName, List<PremisEvent> events)
            throws IOException {
        String at = WarcDate.now();
        try (Draft draft = holdings.store().draft();
                GzipWriter members = new GzipWriter(draft, GzipWriter.NORMAL)) {
            for (int i = 0; i < events.size(); i++) {
                String id = NewRecord.id(holdings.name(), submission.id(), stepName, i);
                PremisObject source = requireNonNullElse(events.get(i).source(), PremisObject.of(submission));
                String xml = PremisXml.of(events.get(i), id.substring(1, id.length() - 1), at, source);
                new NewRecord("metadata", id, at)
                        .target(source.id())
                        .block("application/xml", Bytes.of(xml.getBytes(UTF_8)))
                        .feed(members);
                members.endMember();
            }
            step.publish(draft, path(submission, stepName));
        }
    }

    static String path(Accepted submission, String stepName) {
        return "provenance/" + submission.stem() + "-" + stepName + ".warc.gz";
    }
}
