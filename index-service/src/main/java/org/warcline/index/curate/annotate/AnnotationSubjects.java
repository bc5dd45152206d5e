package org.warcline.index.curate.annotate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.annotation.About;
import org.warcline.archive.receipt.Accepted;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.catalog.store.SubmissionEntry;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.warc.record.WarcDate;
import org.warcline.warc.url.Iri;
import org.warcline.warc.url.TypedUrl;

/** Finds the capture, submission or collection that an annotation request names. */
final class AnnotationSubjects {
    private final Holdings holdings;
    private final ShardProvider shards;
    private @Nullable CdxIndex index;
    private final CollectionCatalog catalog;

    AnnotationSubjects(Holdings holdings, ShardProvider shards, CollectionCatalog catalog) {
        this.catalog = catalog;
        this.holdings = holdings;
        this.shards = shards;
    }

    About of(AnnotationRequest annotation) throws IOException, AnnotationRequest.InvalidException {
        if (annotation.collection() != null && !Ascii.equalsIgnoreCase(annotation.collection(), holdings.name())) {
            throw new AnnotationRequest.InvalidException(
                    annotation.where(),
                    "it is for the collection \"%s\", and this is \"%s\". Name that one with --collection"
                            .formatted(annotation.collection(), holdings.name()));
        }
        if (annotation.url() != null) {
            return capture(annotation, TypedUrl.complete(annotation.url()));
        }
        return annotation.submission() != null
                ? submission(annotation, annotation.submission())
                : About.collection(holdings.name());
    }

    private About capture(AnnotationRequest annotation, String url)
            throws IOException, AnnotationRequest.InvalidException {
        if (index == null) {
            index = new CdxIndex(holdings, shards);
        }
        StoredRecord found = new MementoFinder(index)
                .nearest(
                        url,
                        requireNonNullElse(annotation.at(), WarcDate.END_OF_TIME),
                        record -> record.standalone() == null)
                .map(Memento::record)
                .orElseThrow(() -> new AnnotationRequest.InvalidException(
                        annotation.where(), "the collection has no capture of " + url + ". See cdx for what it has"));
        return new About(
                Iri.ofRecord(found.id(), found.submission(), found.ordinal()),
                found.submission(),
                found.ordinal(),
                found.url(),
                requireNonNull(found.capture()).timestamp());
    }

    private About submission(AnnotationRequest annotation, String asked)
            throws IOException, AnnotationRequest.InvalidException {
        List<String> matching = Stream.concat(
                        catalog.submissions(asked, null, null).map(SubmissionEntry::id),
                        Accepted.typedId(asked).stream().flatMap(catalog::idsStartingWith))
                .distinct()
                .toList();
        if (matching.size() != 1) {
            throw new AnnotationRequest.InvalidException(
                    annotation.where(),
                    (matching.isEmpty()
                                    ? "nothing was submitted as " + asked + ". Give a name or an ID"
                                    : matching.size() + " submissions are called " + asked + ". Give an ID")
                            + " from status --all");
        }
        return About.submission(ReceiptLookup.require(holdings, matching.get(0)).accepted());
    }
}
