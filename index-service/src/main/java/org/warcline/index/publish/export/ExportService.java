package org.warcline.index.publish.export;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.List;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.search.SearchService;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.warc.compression.GzipWriter;

/** Sends an export, or tells what it would hold. */
@Singleton
record ExportService(CollectionLookup collections, ShardProvider shards, SearchService search, Clock clock) {

    /** @param listed more URLs and patterns than the parameters have */
    HttpResponse<StreamedBody> export(String collection, ExportParameters parameters, List<String> listed)
            throws IOException {
        boolean packed = parameters.format() == ExportParameters.Format.WACZ;
        CdxIndex index = new CdxIndex(collections.existing(collection), shards);
        String name = collection + (packed ? ".wacz" : ".warc.gz");
        InputStream export = ReplyPipe.from(ReplyLimits.Kind.EXPORT, out -> {
            ExportSelection selection = new ExportSelection(new ExportConditions(index, parameters, listed), search);
            if (selection.submissions().isEmpty()) {
                throw new HttpStatusException(
                        HttpStatus.NOT_FOUND,
                        "No capture meets all those conditions. See cdx for what the collection has.");
            }
            if (packed) {
                try (WaczExporter wacz = new WaczExporter(index.holdings())) {
                    wacz.write(index, selection, clock.instant(), out);
                }
            } else {
                try (GzipWriter members = new GzipWriter(out::write, GzipWriter.NORMAL)) {
                    new WarcExporter(index, selection, members, capture -> {}).write(name);
                }
            }
        });
        return StreamedBody.reply(packed ? "application/wacz" : "application/warc", export, -1)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
    }

    ExportEstimate estimate(String collection, ExportParameters parameters) throws IOException {
        CdxIndex index = new CdxIndex(collections.existing(collection), shards);
        return ExportEstimate.of(index, new ExportConditions(index, parameters, List.of()).matching(search));
    }
}
