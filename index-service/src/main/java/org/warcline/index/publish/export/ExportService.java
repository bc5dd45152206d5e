package org.warcline.index.publish.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterators;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import jakarta.inject.Singleton;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.warcline.api.export.ExportFormat;
import org.warcline.api.export.ExportHeaders;
import org.warcline.api.text.HumanFormat;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.publish.bagit.BagWriter;
import org.warcline.index.publish.oai.items.ItemService;
import org.warcline.index.publish.oai.record.CatalogRecordBuilder;
import org.warcline.index.publish.parquet.ParquetExporter;
import org.warcline.index.search.SearchService;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.settings.Settings;
import org.warcline.platform.streaming.ReplyLimits;
import org.warcline.platform.streaming.ReplyPipe;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.platform.streaming.StreamedBody;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.bytes.SinkStream;
import org.warcline.warc.bytes.Spool;
import org.warcline.warc.compression.GzipWriter;

/** Sends an export, or tells what it would hold. */
@Singleton
record ExportService(
        CollectionLookup collections,
        ShardProvider shards,
        SearchService search,
        ItemService items,
        PublicUrl publicUrl,
        Settings settings,
        Clock clock) {
    /** @param listed more URLs and patterns than the parameters have */
    HttpResponse<StreamedBody> export(
            HttpRequest<?> request, String collection, ExportParameters parameters, List<String> listed)
            throws IOException {
        ExportFormat format = parameters.format();
        CdxIndex index = new CdxIndex(collections.existing(collection), shards);
        // It is known before the first byte is sent.
        AtomicLong count = new AtomicLong();
        InputStream export = ReplyPipe.from(ReplyLimits.Kind.EXPORT, out -> {
            ExportConditions conditions = new ExportConditions(index, parameters, listed);
            if (format == ExportFormat.MARCXML) {
                writeCatalogRecords(index, conditions, publicUrl.of(request), count, out);
            } else {
                writeCaptures(index, conditions, format, count, out);
            }
        });
        return StreamedBody.reply(format.mediaType(), export, -1)
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        "attachment; filename=\"" + collection + format.ending() + "\"")
                .header(
                        format == ExportFormat.MARCXML ? ExportHeaders.CATALOG_RECORDS : ExportHeaders.CAPTURES,
                        count.toString());
    }

    private void writeCaptures(
            CdxIndex index, ExportConditions conditions, ExportFormat format, AtomicLong count, OutputStream out)
            throws IOException {
        String collection = index.holdings().name();
        ExportSelection selection = new ExportSelection(conditions);
        conditions.matching(search).forEachRemaining(selection::add);
        if (selection.submissions().isEmpty()) {
            throw new HttpStatusException(
                    HttpStatus.NOT_FOUND,
                    "No capture meets all those conditions. See cdx for what the collection has.");
        }
        count.set(selection.captures());
        switch (format) {
            case WACZ -> {
                try (WaczExporter wacz = new WaczExporter(index.holdings())) {
                    wacz.write(index, selection, clock.instant(), out);
                }
            }
            case BAGIT -> {
                BagWriter bag = new BagWriter(out, collection);
                bag.add(collection + ExportFormat.WARC.ending(), to -> writeWarc(index, selection, to));
                bag.finish(
                        ImmutableMap.of(
                                "Bag-Group-Identifier",
                                collection,
                                "External-Description",
                                "An export of " + HumanFormat.count(selection.captures(), "capture")
                                        + " as a WARC file that stands alone."),
                        clock.instant());
            }
            case PARQUET ->
                new ParquetExporter(index)
                        .write(
                                Iterators.filter(
                                        conditions.matching(search),
                                        record -> record.standalone() == null && selection.take(record)),
                                collection,
                                out);
            default -> writeWarc(index, selection, out);
        }
    }

    private static void writeWarc(CdxIndex index, ExportSelection selection, OutputStream out) throws IOException {
        try (GzipWriter members = new GzipWriter(out::write, GzipWriter.NORMAL)) {
            new WarcExporter(index, selection, members, capture -> {})
                    .write(index.holdings().name() + ExportFormat.WARC.ending());
        }
    }

    private void writeCatalogRecords(
            CdxIndex index, ExportConditions conditions, String base, AtomicLong count, OutputStream out)
            throws IOException {
        if (!conditions.needsNoPayload()) {
            throw new HttpStatusException(
                    HttpStatus.BAD_REQUEST,
                    "Catalogue records can be chosen by URL and by time, but not by type or by words.");
        }
        CatalogRecordBuilder records = new CatalogRecordBuilder(
                index, items.of(index.holdings()), base, settings.signposting().identifier());
        Scratch scratch = RequestClient.scratch(index.holdings());
        try (Spool file = new Spool(scratch)) {
            count.set(new MarcExporter(records, conditions.scopes())
                    .write(new BufferedWriter(new OutputStreamWriter(new SinkStream(file), UTF_8))));
            if (count.get() == 0) {
                throw new HttpStatusException(
                        HttpStatus.NOT_FOUND,
                        "No home page and no described URL meets those conditions, so there is no catalogue record.");
            }
            file.bytes().feed(out::write);
        }
    }

    ExportEstimate estimate(String collection, ExportParameters parameters) throws IOException {
        CdxIndex index = new CdxIndex(collections.existing(collection), shards);
        return ExportEstimate.of(index, new ExportConditions(index, parameters, List.of()).matching(search));
    }
}
