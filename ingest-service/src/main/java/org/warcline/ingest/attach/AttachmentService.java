package org.warcline.ingest.attach;

import com.google.common.net.UrlEscapers;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import org.warcline.archive.Holdings;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.store.Store;
import org.warcline.archive.takedown.Takedown;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.ingest.submission.SubmissionReceiver;
import org.warcline.ingest.submission.SubmissionService;
import org.warcline.platform.http.RuleChangeWait;
import org.warcline.platform.http.UpgradeCheck;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;
import org.warcline.warc.record.NewRecord;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.record.WarcRecord;

/** Wraps a file in a WARC file of its own, and submits that. */
@Singleton
public record AttachmentService(
        SubmissionService submissions, UpgradeCheck upgrade, RuleChangeWait replicas, Clock clock) {

    record Attached(String at) implements Versioned {}

    /** @param target the ID of a submission, or {@link Accepted#COLLECTION} */
    public SubmissionReceiver.Result attach(Holdings holdings, String target, String name, InputStream content)
            throws IOException {
        holdings.currentRules().requireWritable();
        upgrade.require("An attachment");
        try (Spool file = new Spool(holdings.scratch());
                Spool warc = new Spool(holdings.scratch())) {
            byte[] piece = new byte[64 << 10];
            for (int count; (count = content.read(piece)) >= 0; ) {
                file.write(piece, 0, count);
                if (file.size() > submissions.sizeLimit()) {
                    throw RefusedException.tooLarge(submissions.sizeLimit());
                }
            }
            try (GzipWriter out = new GzipWriter(warc, GzipWriter.NORMAL)) {
                out.member(record(holdings, target, name, file.bytes()));
            }
            blockAttachments(holdings);
            return submissions.submit(
                    holdings,
                    new OfferedFile(OfferedFile.nameIn(name + ".warc.gz"), false, null, null, false, false, target),
                    warc.bytes().stream());
        }
    }

    private WarcRecord record(Holdings holdings, String target, String name, Bytes content) throws IOException {
        String url = Takedown.ATTACHMENTS + target + ":"
                + UrlEscapers.urlFormParameterEscaper()
                        .escape(name)
                        .replace("+", "%20")
                        .replace("*", "%2A");
        String sha256 = Digest.of(Digest.SHA_256, content).hex();
        String mark = ArchiveLayout.path(ArchiveLayout.ATTACHED, Store.nameFor(url + " " + sha256) + ".json");
        holdings.store().put(mark, Json.document(new Attached(WarcDate.of(clock.instant()))));
        return new NewRecord(
                        "resource",
                        NewRecord.id(holdings.name(), url, sha256),
                        Json.read(holdings.store(), mark, Attached.class).orElseThrow().at)
                .target(url)
                .block(typeOf(content), content);
    }

    /** As text, so that a browser shows it and does not act on it. */
    private static String typeOf(Bytes content) throws IOException {
        return content.indexOf(0, 0, 8192) < 0 ? "text/plain; charset=utf-8" : "application/octet-stream";
    }

    /** It comes first in the log, so every replica and every mirror has it before it has the record. */
    private void blockAttachments(Holdings holdings) throws IOException {
        if (holdings.currentRules().takedowns().blocks().stream()
                .noneMatch(block -> block.takedown().isOfAttachments())) {
            holdings.createAgain(holdings.currentRules());
            holdings.log().order(Takedown.ofAttachments());
            replicas.untilInForce(holdings);
        }
    }
}
