package org.warcline.index.console.operator;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.warcline.archive.Holdings;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.index.catalog.Catalog;
import org.warcline.index.catalog.StatusService;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.console.page.PageRenderer;
import org.warcline.index.console.reader.ProvenanceEvents;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.warc.finding.Finding;

/** Serves the page of a submission. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class SubmissionPageController {
    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final StatusService statusService;
    private final Catalog catalog;

    SubmissionPageController(
            CollectionLookup collections, ShardProvider shards, StatusService statusService, Catalog catalog) {
        this.collections = collections;
        this.shards = shards;
        this.statusService = statusService;
        this.catalog = catalog;
    }

    /** The page of a submission. */
    @Get("/console/{collection}/submissions/{id}")
    @Secured(Rights.READ_RECEIPTS)
    HttpResponse<String> submission(HttpRequest<?> request, @PathVariable String collection, @PathVariable String id) {
        return PageRenderer.render(
                "submission", () -> Map.of("page", page(collections.existing(collection), id, Caller.of(request))));
    }

    private SubmissionPage page(Holdings holdings, String id, Caller caller) throws IOException {
        Receipt receipt = ReceiptLookup.require(holdings, id);
        CollectionCatalog listed = catalog.of(holdings);
        Optional<Findings> broken = statusService.brokenReferences(holdings, receipt);
        List<Findings> all = Stream.concat(Stream.of(receipt.accepted().findings()), broken.stream())
                .toList();
        List<Finding> findings =
                all.stream().flatMap(some -> some.listed().stream()).toList();
        CdxIndex index = new CdxIndex(holdings, shards);
        boolean reads = caller.reads(holdings);
        String stored =
                receipt.archived() == null ? null : receipt.archived().file().path();
        return new SubmissionPage(
                holdings.name(),
                receipt,
                concerns(holdings, listed, id, caller),
                findings,
                all.stream().mapToLong(Findings::total).sum() - findings.size(),
                Stream.ofNullable(receipt.derived())
                        .flatMap(derived -> derived.failed().stream())
                        .map(failure -> SubmissionPage.FailedConversion.of(index, id, failure, reads))
                        .toList(),
                reads ? listed.annotations(id, null) : List.of(),
                caller.may(Rights.CURATE, holdings) ? Attachment.of(index, id) : List.of(),
                stored != null && holdings.adopted().isOutside(stored)
                        ? holdings.adopted().locationOf(stored)
                        : null,
                ProvenanceEvents.ofSubmission(holdings, receipt, caller),
                receipt.inCustody() || receipt.awaitsDerivation() || broken.isEmpty());
    }

    /** Without those that the page has sections for. Somebody who may not read the status still learns of lost files. */
    private List<ConcernList.Item> concerns(Holdings holdings, CollectionCatalog listed, String id, Caller caller)
            throws IOException {
        return ConcernList.of(holdings, listed, collections.clock().instant()).of(id).stream()
                .filter(item -> caller.may(Rights.READ_STATUS, holdings)
                        ? !item.isOfReceipt()
                        : item.concern().kind().equals(Concern.FIXITY))
                .toList();
    }
}
