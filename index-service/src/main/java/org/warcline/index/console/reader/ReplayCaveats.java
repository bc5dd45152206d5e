package org.warcline.index.console.reader;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.table.Row;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.http.Response;

/** Why a capture that can be read may still not replay as a person expects. */
final class ReplayCaveats {
    private ReplayCaveats() {}

    /** @param inSecond how many captures its URL key has in its second */
    static List<String> of(Row row, StoredRecord indexed, int inSecond, Findings findings, boolean replays) {
        Facts facts = row.facts();
        int status = requireNonNullElse(requireNonNull(indexed.capture()).status(), 200);
        List<String> caveats = new ArrayList<>();
        if (facts.truncated() != null && facts.refersTo() == null) {
            caveats.add(
                    "The crawler cut it short, for the reason \"" + facts.truncated() + "\". Only its start is here.");
        } else if (Response.TRUNCATED.equals(indexed.fragment())) {
            caveats.add("It ends before the server said that it would. Only its start is here.");
        }
        if (facts.content() != null && !facts.content().sha256().equals(indexed.sha256())) {
            caveats.add("Warcline reads its HTTP framing as browsers do. Other replay tools may show other bytes.");
        }
        if (status == 206 && (indexed.fragment() != null || facts.refersTo() != null)) {
            caveats.add("The server sent only a range of the file (206).");
        } else if (replays && status == 304 && facts.refersTo() == null) {
            caveats.add(
                    "The server answered \"not modified\" (304), with no body. Warcline shows the last capture that had one; pywb shows nothing.");
        } else if (replays && ArchivedRedirects.isRedirect(status)) {
            caveats.add("It is a redirect (" + status + "), so a reader gets the page that it leads to.");
        } else if (status >= 400) {
            caveats.add("The server answered the crawler with an error (" + status + "), and that is what replays.");
        }
        if (facts.method() != null) {
            caveats.add("It answers a " + facts.method()
                    + " request, so it is found only with that method and body, and not by its URL alone.");
        }
        if (facts.refersTo() != null && facts.refersTo().url() == null) {
            caveats.add(
                    "The crawler's revisit has no WARC-Refers-To-Target-URI, so pywb can find its original only under the same URL.");
        }
        if (facts.segment() != null) {
            caveats.add("It is stored in segments, which Warcline joins and pywb does not.");
        }
        if (inSecond > 1) {
            caveats.add(
                    inSecond + " captures share its URL key and second, and other replay tools may show any of them.");
        }
        for (String code : requireNonNullElse(row.findings(), List.<String>of())) {
            caveats.add("On arrival it had the finding " + code
                    + findings.listed().stream()
                            .filter(finding -> finding.code().equals(code)
                                    && finding.at().offset() == row.source().offset())
                            .map(finding -> ": " + finding.cause())
                            .findFirst()
                            .orElse("")
                    + ".");
        }
        return caveats;
    }
}
