package org.warcline.index.replay.files;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.exceptions.HttpStatusException;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import io.micronaut.security.annotation.Secured;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.api.link.Link;
import org.warcline.archive.Holdings;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.archive.log.Log;
import org.warcline.archive.store.StoredFile;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ExpandedRevisit;
import org.warcline.index.cdx.live.LiveView;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.lookup.LiveCaptures;
import org.warcline.index.cdx.shard.ShardProvider;
import org.warcline.index.replay.SandboxedReply;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.index.urls.LandingLinks;
import org.warcline.platform.errors.ErrorHandler;
import org.warcline.platform.http.BlockedBytes;
import org.warcline.platform.http.CollectionLookup;
import org.warcline.platform.http.PublicUrl;
import org.warcline.platform.http.ReceiptLookup;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.streaming.RequestClient;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.Pieces;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.bytes.Spool;

/** Serves the stored files, from which replay tools load records and which mirrors copy. */
@Controller("/files")
@ExecuteOn(TaskExecutors.BLOCKING)
final class FileController {

    private static final List<String> FOLDERS =
            List.of(ArchiveLayout.WARCS, ArchiveLayout.DERIVED, ArchiveLayout.PROVENANCE);

    private final CollectionLookup collections;
    private final ShardProvider shards;
    private final LiveCaptures live;
    private final PublicUrl publicUrl;

    FileController(CollectionLookup collections, ShardProvider shards, LiveCaptures live, PublicUrl publicUrl) {
        this.collections = collections;
        this.shards = shards;
        this.live = live;
        this.publicUrl = publicUrl;
    }

    /** Gives a stored file or a range of it, by its path in the collection or, as index lines have it, by its name alone. */
    @Get(value = "/{collection}/{name:.+}", produces = MediaType.ALL)
    @Secured(Rights.READ)
    @OpenIfPublic
    HttpResponse<?> get(HttpRequest<?> request, @PathVariable String collection, @PathVariable String name)
            throws IOException {
        Holdings holdings = collections.existingOrDeleted(collection);
        Matcher expanded = ExpandedRevisit.NAME.matcher(name);
        if (expanded.matches()) {
            CdxIndex index = new CdxIndex(holdings, shards);
            Spool member = ExpandedRevisit.member(
                    index,
                    index.capture(
                            ReceiptLookup.require(holdings, expanded.group(1)), Long.parseLong(expanded.group(2))));
            return send(request, member.bytes(), null, member, "application/warc");
        }
        if (LiveView.isFileName(name)) {
            return sendLive(request, live.indexOf(holdings), name);
        }
        StoredFile file = new StoredFile(find(holdings, name), 0, "");
        Caller caller = Caller.of(request);
        if (file.needsToken() && !caller.may(Rights.READ_LOG, holdings)) {
            throw caller.kind() == Caller.Kind.AUTHENTICATED
                    ? caller.refusal(Rights.READ_LOG, collection)
                    : new HttpStatusException(HttpStatus.UNAUTHORIZED, "The log and the receipts need a token.");
        }
        RandomAccessInput input = holdings.store().open(file.path());
        try {
            ByteRange range = range(request, input.size()).orElse(new ByteRange(0, input.size()));
            BlockedBytes.Content asked = withheld -> withheld.touches(file.path(), range.start(), range.end());
            if (caller.may(Rights.COPY, holdings)) {
                BlockedBytes.record(holdings, asked);
            } else {
                BlockedBytes.refuse(
                        holdings,
                        asked,
                        "These bytes hold a record that is blocked. Only a mirror or an admin gets them.");
            }
            // Replay tools ask for ranges all day, and have no use for links.
            Optional<String> submission = range.end() - range.start() < input.size()
                    ? Optional.empty()
                    : holdings.receipts().idOfFile(file.path());
            MutableHttpResponse<?> reply =
                    send(request, Bytes.of(input), new DownloadCheck(holdings, file.path()), input, file.mediaType());
            String base = publicUrl.of(request);
            return reply.header(
                    HttpHeaders.LINK,
                    Link.header(LandingLinks.ofItem(submission
                            .map(id -> ArchiveUrls.landingPage(base, collection, id))
                            .orElse(ArchiveUrls.landingPage(base, collection)))));
        } catch (IOException | RuntimeException e) {
            input.close();
            throw e;
        }
    }

    /** Only for as long as the index lists it for this caller. */
    private static HttpResponse<?> sendLive(HttpRequest<?> request, CdxIndex index, String name) throws IOException {
        StoredRecord record = index.live()
                .inFile(name)
                .filter(found -> Iterators.any(
                        index.exact(
                                requireNonNull(found.capture()).key(),
                                found.capture().timestamp()),
                        listed -> Objects.equals(listed.id(), found.id())))
                .orElseThrow(() -> new HttpStatusException(HttpStatus.NOT_FOUND, "The collection has no such file."));
        Spool member = new Spool(RequestClient.scratch(index.holdings()));
        try {
            index.live().source().feed(record, member);
            return send(request, member.bytes(), null, member, "application/warc");
        } catch (IOException | RuntimeException e) {
            member.close();
            throw e;
        }
    }

    private static String find(Holdings holdings, String name) throws IOException {
        if (Log.numberOf(name) > 0) {
            holdings.log().mend(Log.numberOf(name));
        }
        List<String> paths = (name.contains("/")
                        ? Stream.of(name)
                        : FOLDERS.stream().map(folder -> ArchiveLayout.path(folder, name)))
                .filter(StoredFile::isMirrored)
                .toList();
        for (String path : paths) {
            if (holdings.store().exists(path)) {
                return path;
            }
        }
        for (String path : paths) {
            new DownloadCheck(holdings, path).requireNotLost();
        }
        throw new HttpStatusException(HttpStatus.NOT_FOUND, "The collection has no such file.");
    }

    private static Optional<ByteRange> range(HttpRequest<?> request, long size) {
        return request.getMethod() == HttpMethod.HEAD
                ? Optional.empty()
                : ByteRange.parse(request.getHeaders().get(HttpHeaders.RANGE), size);
    }

    /** A range is sent unchecked: replay tools ask for gzip members, and check the CRC of each. */
    private static MutableHttpResponse<?> send(
            HttpRequest<?> request, Bytes whole, @Nullable DownloadCheck check, Closeable owner, String mediaType)
            throws IOException {
        ByteRange range = range(request, whole.size()).orElse(null);
        if (range != null && range.start() == range.end()) {
            owner.close();
            return ErrorHandler.reply(
                            HttpStatus.REQUESTED_RANGE_NOT_SATISFIABLE, "The file has " + whole.size() + " bytes.")
                    .header(HttpHeaders.CONTENT_RANGE, "bytes */" + whole.size());
        }
        Bytes part = range == null ? whole : whole.slice(range.start(), range.end());
        MutableHttpResponse<?> reply = SandboxedReply.reply(
                        request,
                        range == null ? 200 : 206,
                        mediaType,
                        Pieces.of(range == null && check != null ? check.verifiedStream(whole) : part.stream(), owner),
                        part.size())
                .header(HttpHeaders.ACCEPT_RANGES, "bytes");
        return range == null
                ? reply
                : reply.header(
                        HttpHeaders.CONTENT_RANGE,
                        "bytes " + range.start() + "-" + (range.end() - 1) + "/" + whole.size());
    }
}
