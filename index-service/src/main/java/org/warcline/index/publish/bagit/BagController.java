package org.warcline.index.publish.bagit;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.time.Duration;
import org.warcline.api.export.ExportFormat;
import org.warcline.api.export.ExportHeaders;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.publish.signposting.SubmissionMetadata;
import org.warcline.platform.errors.RetryLaterException;
import org.warcline.platform.http.BlockedBytes;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;

/** Serves the bags of submissions. */
@Controller("/id/{collection}/{submission}/bag.zip")
@ExecuteOn(TaskExecutors.BLOCKING)
final class BagController {
    /** The event that names a bag is sent just before the receipt is complete. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final Duration PAUSE = Duration.ofMillis(200);

    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final Catalog catalog;
    private final PublicUrl publicUrl;
    private final Settings settings;

    BagController(
            CollectionLookup collections,
            ShardProvider shards,
            Catalog catalog,
            PublicUrl publicUrl,
            Settings settings) {
        this.collections = collections;
        this.shards = shards;
        this.catalog = catalog;
        this.publicUrl = publicUrl;
        this.settings = settings;
    }

    /** Gives a BagIt bag with a submitted file, its derived records and its metadata. */
    @Get(produces = MediaType.ALL, headRoute = false)
    @Secured(Rights.READ_LOG)
    HttpResponse<StreamedBody> get(
            HttpRequest<?> request, @PathVariable String collection, @PathVariable String submission)
            throws IOException {
        Holdings holdings = collections.existing(collection);
        Receipt receipt = finished(holdings, submission);
        if (requireNonNull(receipt.released()).hasLostRecords()
                || holdings.rules().takedowns().submissions().withdrawing().contains(submission)) {
            throw new HttpStatusException(
                    HttpStatus.CONFLICT,
                    "It has no bag, because records of it are erased or withdrawn. export gives what is left.");
        }
        BlockedBytes.refuse(
                holdings,
                withheld -> withheld.touches(receipt),
                "It has no bag while it holds a record that is blocked. export gives the other captures.");
        SubmissionBag bag = new SubmissionBag(
                new CdxIndex(holdings, shards),
                receipt,
                SubmissionMetadata.of(
                        holdings,
                        receipt,
                        shards,
                        catalog.of(holdings),
                        publicUrl.of(request),
                        settings.signposting().identifier()));
        return StreamedBody.reply(
                        ExportFormat.BAGIT.mediaType(),
                        ReplyPipe.from(
                                ReplyLimits.Kind.DECODING,
                                out -> bag.write(out, collections.clock().instant())),
                        -1)
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        "attachment; filename=\"" + receipt.accepted().stem() + ExportFormat.BAGIT.ending() + "\"")
                .header(
                        ExportHeaders.CAPTURES,
                        Long.toString(receipt.released().copy().captures()))
                .header(ExportHeaders.EXACT, Boolean.toString(receipt.isExact()));
    }

    private static Receipt finished(Holdings holdings, String id) throws IOException {
        for (Stopwatch waited = Stopwatch.createStarted(); ; Uninterruptibles.sleepUninterruptibly(PAUSE)) {
            Receipt receipt = ReceiptLookup.require(holdings, id);
            if (receipt.released() != null
                    && (!receipt.awaitsDerivation() || holdings.rules().isMirror())) {
                return receipt;
            }
            if (waited.elapsed().compareTo(PATIENCE) > 0) {
                throw new RetryLaterException("It is still being archived or converted. Try again shortly.", PATIENCE);
            }
        }
    }
}
