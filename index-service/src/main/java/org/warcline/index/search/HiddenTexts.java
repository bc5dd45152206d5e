package org.warcline.index.search;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.warcline.archive.Holdings;
import org.warcline.index.cdx.lookup.CapturesByPayload;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.HiddenCaptureCache;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.search.text.SearchTerms;
import org.warcline.index.search.text.TextIndex;

/**
 * Finds the texts that a search must not reveal: those whose captures are all hidden, and the annotations of hidden
 * captures. They are excluded in the query itself, so that not even a total or an offset shows that one matches.
 */
record HiddenTexts(TextIndex texts, ShardProvider shards, HiddenCaptureCache hiddenCaptures) {
    /** The IDs of at least those that have some words. */
    Set<String> ids(Holdings holdings, SearchTerms terms) throws IOException {
        Set<String> ids = new HashSet<>();
        if (holdings.rules().takedowns().hideNothing()) {
            return ids;
        }
        Set<String> hiddenPayloads = hiddenCaptures.of(holdings).payloads();
        CapturesByPayload payloads = new CapturesByPayload(new CdxIndex(holdings, shards));
        if (hiddenPayloads == null || !hiddenPayloads.isEmpty()) {
            for (String sha256 :
                    texts.payloads(new TextIndex.TextQuery(terms, Set.of(holdings.name()), null, hiddenPayloads))) {
                if (!payloads.captures(sha256, position -> true).hasNext()) {
                    ids.add(TextIndex.id(holdings.name(), sha256));
                }
            }
        }
        hiddenCaptures
                .annotations(holdings, holdings.rules().takedowns())
                .forEach((entry, places) -> places.forEach(
                        place -> ids.add(TextIndex.id(holdings.name(), TextIndexer.annotationName(entry, place)))));
        return ids;
    }
}
