package org.warcline.index.publish.signposting;

import com.google.common.collect.ImmutableMap;
import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Holdings;
import org.warcline.archive.provenance.PremisParts;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.store.StoredFile;
import org.warcline.index.catalog.store.CollectionCatalog;
import org.warcline.index.cdx.shard.ShardProvider;

/** The PREMIS, METS and Dublin Core of a submission, for a package that has its files beside them. */
public record SubmissionMetadata(LandingPage landing, PremisParts premis) {
    /** @param identifierPattern the setting signposting.identifier */
    public static SubmissionMetadata of(
            Holdings holdings,
            Receipt receipt,
            ShardProvider shards,
            CollectionCatalog catalog,
            String base,
            @Nullable String identifierPattern)
            throws IOException {
        return new SubmissionMetadata(
                new LandingPageBuilder(holdings, shards, catalog, base, identifierPattern)
                        .submission(receipt, List.of()),
                PremisParts.of(holdings, receipt, true));
    }

    /** The same with other values for some terms. */
    public SubmissionMetadata with(Map<String, List<String>> replaced) {
        SortedMap<String, List<String>> terms = new TreeMap<>(landing.terms());
        terms.putAll(replaced);
        return new SubmissionMetadata(
                new LandingPage(
                        landing.base(),
                        landing.id(),
                        landing.citeAs(),
                        landing.kind(),
                        terms,
                        landing.items(),
                        landing.descriptions(),
                        landing.contents()),
                premis);
    }

    public String citeAs() {
        return landing.citeAs();
    }

    /**
     * By their file names.
     *
     * @param files with paths that start from the folder of these documents
     */
    public Map<String, String> documents(List<StoredFile> files) {
        return ImmutableMap.of(
                LandingPage.Description.DC.fileName(), MetadataDocuments.dublinCore(landing),
                LandingPage.Description.PREMIS.fileName(), premis.document(),
                LandingPage.Description.METS.fileName(),
                        MetadataDocuments.mets(
                                landing,
                                files,
                                file -> UrlEscapers.urlFragmentEscaper().escape(file.path()),
                                premis));
    }
}
