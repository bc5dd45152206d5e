package org.warcline.index.search;

import com.google.common.collect.SetMultimap;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.archive.takedown.HiddenRecords;
import org.warcline.archive.takedown.Takedowns;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.search.documents.PayloadIndexer;
import org.warcline.index.search.text.CaptureSource;
import org.warcline.index.search.text.Condition;
import org.warcline.index.search.text.SearchDocument;
import org.warcline.index.search.text.SearchField;
import org.warcline.index.search.text.TextIndex;

/**
 * Finds the documents of the captures that a search must not reveal. They are excluded in the query itself, so that not even
 * a total or a count shows that one matches.
 */
record HiddenDocuments(TextIndex texts, HiddenCaptureCache hiddenCaptures) {
    /** The IDs of at least those in one collection that a query would find. */
    Set<String> ids(Holdings holdings, TextQuery query) throws IOException {
        Set<String> ids = new HashSet<>();
        Takedowns takedowns = holdings.rules().takedowns();
        if (takedowns.hideNothing()) {
            return ids;
        }
        String collection = holdings.name();
        // The text index takes in no capture before the CDX index has it, so a list is complete up to its checkpoint.
        SetMultimap<String, Long> listed = hiddenCaptures
                .of(holdings, texts.checkpoint(collection).orElse(""))
                .ordinals();
        if (listed != null) {
            listed.forEach(
                    (submission, ordinal) -> ids.add(SearchDocument.idOfCapture(collection, submission, ordinal)));
        } else {
            ids.addAll(amongMatches(holdings, query));
        }
        hiddenCaptures
                .annotations(holdings, takedowns)
                .forEach((entry, places) -> places.forEach(place ->
                        ids.add(SearchDocument.idOfSubject(PayloadIndexer.idOfAnnotation(collection, entry, place)))));
        return ids;
    }

    private Set<String> amongMatches(Holdings holdings, TextQuery query) throws IOException {
        HiddenRecords hidden = HiddenRecords.of(holdings);
        return texts.read(reader -> {
            Set<String> ids = new HashSet<>();
            reader.each(
                    Condition.all(query.captures(), Condition.is(SearchField.COLLECTION, holdings.name())), source -> {
                        CaptureSource capture = source.isEmpty() ? null : CaptureSource.parse(source);
                        if (capture != null && hidden.include(capture.submission(), capture.address())) {
                            ids.add(capture.documentId());
                        }
                    });
            return ids;
        });
    }
}
