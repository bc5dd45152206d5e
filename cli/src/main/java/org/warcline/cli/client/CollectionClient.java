package org.warcline.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.AnnotateResult;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.api.collection.DeleteRequest;
import org.warcline.api.collection.DeleteResult;
import org.warcline.api.collection.IndexState;
import org.warcline.api.http.FragmentHeader;
import org.warcline.api.http.HttpReply;
import org.warcline.api.report.Report;
import org.warcline.api.submission.HeldOriginal;
import org.warcline.api.submission.IndexedResult;
import org.warcline.api.submission.SubmissionList;
import org.warcline.api.submission.SubmitResult;
import org.warcline.api.takedown.BlockInForce;
import org.warcline.api.takedown.BlockListRequest;
import org.warcline.api.takedown.BlockListResult;
import org.warcline.api.takedown.PendingErasure;
import org.warcline.api.takedown.TakedownRequest;
import org.warcline.api.takedown.UnpostedLines;
import org.warcline.archive.annotation.Annotation;
import org.warcline.archive.json.Json;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.archive.receipt.Findings;
import org.warcline.archive.receipt.Receipt;
import org.warcline.archive.status.Concern;
import org.warcline.archive.status.ReceiptListing;
import org.warcline.archive.status.Status;
import org.warcline.archive.takedown.Order;
import org.warcline.events.run.Task;
import org.warcline.ingest.input.InputFiles;
import org.warcline.warc.bytes.BlockInputStream;
import org.warcline.warc.record.Digest;

/** The routes of one collection. */
public record CollectionClient(ServerClient client, String path) {
    public JobClient jobs() {
        return new JobClient(client, path);
    }

    /** Trouble with the file itself is thrown as an {@link UncheckedIOException}, to tell it from the server's. */
    public SubmitResult submit(
            InputFiles.Input file, boolean derive, @Nullable Digest checksum, LongConsumer sent, Task beforeLastByte)
            throws IOException {
        try (FileUpload upload = FileUpload.open(file, sent, beforeLastByte)) {
            String query = query(Map.of(
                    "name",
                    file.name(),
                    "derive",
                    Boolean.toString(derive),
                    "checksum",
                    Objects.toString(checksum, "")));
            return client.post(
                    path + "/submissions" + query, upload.input().size(), upload::writeTo, SubmitResult.class);
        }
    }

    public Receipt receipt(String id) throws IOException {
        return client.get(path + "/submissions/" + id, Receipt.class);
    }

    public Optional<Receipt> find(String id) throws IOException {
        try {
            return Optional.of(receipt(id));
        } catch (ServerException e) {
            if (e.isNotFound()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** The receipt of a submission whose stored files the server has found sound and complete. */
    public Optional<Receipt> findSound(String id) throws IOException {
        try {
            return Optional.of(client.get(path + "/submissions/" + id + "?check=true", Receipt.class));
        } catch (ServerException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** The originals that the collection has for some payloads, which are given by their SHA-256. */
    public List<HeldOriginal> originals(Collection<String> payloads) throws IOException {
        return List.of(client.post(path + "/held/originals", Json.compact(payloads), HeldOriginal[].class));
    }

    public List<Concern> concerns(boolean dismiss) throws IOException {
        return List.of(
                dismiss
                        ? client.post(path + "/failed/dismiss", new byte[0], Concern[].class)
                        : client.get(path + "/failed", Concern[].class));
    }

    /** @param sheet the name of the CSV file that the body is; null if it is JSON */
    public AnnotateResult annotate(@Nullable String sheet, byte[] body) throws IOException {
        return client.post(
                path + "/annotate" + query(sheet == null ? Map.of() : Map.of("name", sheet)),
                body,
                AnnotateResult.class);
    }

    public List<Annotation> annotations() throws IOException {
        return List.of(client.get(path + "/annotate", Annotation[].class));
    }

    public List<Order> blocksInForce() throws IOException {
        return List.of(client.get(path + "/block", Order[].class));
    }

    public List<PendingErasure> pendingErasures() throws IOException {
        return List.of(client.get(path + "/erase", PendingErasure[].class));
    }

    public List<PendingErasure> pendingWithdrawals() throws IOException {
        return List.of(client.get(path + "/withdraw", PendingErasure[].class));
    }

    /** @param submission the ID of the crawl, or null for the collection */
    public SubmitResult attach(Path file, @Nullable String submission) throws IOException {
        String name = String.valueOf(file.getFileName());
        // A log may grow meanwhile.
        long size = Files.size(file);
        return client.post(
                path + "/attach"
                        + query(
                                submission == null
                                        ? Map.of("name", name)
                                        : Map.of("name", name, "submission", submission)),
                size,
                out -> MoreFiles.asByteSource(file).slice(0, size).copyTo(out),
                SubmitResult.class);
    }

    public UnpostedLines unpostedLines(TakedownRequest takedown) throws IOException {
        return client.post(path + "/feed/foreign", Json.compact(takedown), UnpostedLines.class);
    }

    /** Blocks or unblocks, and returns the blocks in force. */
    public List<BlockInForce> order(String action, TakedownRequest command) throws IOException {
        try (InputStream reply = post("/" + action, Json.compact(command), any -> {})) {
            return List.of(Json.MAPPER.readValue(reply, BlockInForce[].class));
        }
    }

    public BlockListResult blockAll(BlockListRequest command) throws IOException {
        return client.post(path + "/block/list", Json.compact(command), BlockListResult.class);
    }

    public CollectionInfo info() throws IOException {
        return client.get(path, CollectionInfo.class);
    }

    public CollectionInfo change(CollectionSettings.Change change) throws IOException {
        byte[] body = Json.compact(change);
        return client.post(path, body, CollectionInfo.class);
    }

    public DeleteResult delete(DeleteRequest request) throws IOException {
        return client.post(path + "/delete", Json.compact(request), DeleteResult.class);
    }

    /** The submissions that came under a name. */
    public List<Receipt> named(String name) throws IOException {
        return SubmissionList.read(client.get(path + "/submissions" + query(Map.of("name", name)), ArrayNode.class))
                .receipts();
    }

    /** The submissions that are released, and are owed a round of derivation. */
    public List<Receipt> deriving() throws IOException {
        Map<String, Receipt> found = new LinkedHashMap<>();
        // A server of the first release ignores the query, and gives all receipts each time.
        for (int before = -1; found.size() > before; ) {
            before = found.size();
            String after = found.isEmpty() ? "" : "&cursor=" + Iterables.getLast(found.keySet());
            SubmissionList.read(client.get(path + "/submissions?state=deriving" + after, ArrayNode.class))
                    .receipts()
                    .forEach(receipt -> found.putIfAbsent(receipt.accepted().id(), receipt));
        }
        return found.values().stream().filter(Receipt::awaitsDerivation).toList();
    }

    /** Those that can be read. */
    public List<Receipt> receipts() throws IOException {
        return listing().receipts();
    }

    public ReceiptListing listing() throws IOException {
        return SubmissionList.read(client.get(path + "/submissions", ArrayNode.class));
    }

    public boolean isIndexed(String id) throws IOException {
        return indexed(id).indexed();
    }

    public IndexedResult indexed(String id) throws IOException {
        return client.get(path + "/index/" + id, IndexedResult.class);
    }

    public Findings links(String id) throws IOException {
        return client.get(path + "/index/" + id + "/links", Findings.class);
    }

    public IndexState indexState() throws IOException {
        return client.get(path + "/index", IndexState.class);
    }

    /** @param latest how many receipts are wanted, or null for all. A server of the first release always gives all */
    public Status status(@Nullable Integer latest) throws IOException {
        return client.get(path + "/status" + (latest == null ? "" : "?limit=" + latest), Status.class);
    }

    /** The answer of a command that is a stream of bytes. It fails, and does not just end, if the server breaks off. */
    public InputStream stream(String command, Map<String, String> parameters) throws IOException {
        return whole(client.stream(path + "/" + command + query(parameters)));
    }

    /** The body of a capture. The consumer is told if it is only a part of a file, and why. */
    public InputStream get(Map<String, String> parameters, Consumer<String> onFragment) throws IOException {
        return whole(client.stream(
                path + "/get" + query(parameters),
                reply -> reply.headers().get(FragmentHeader.NAME).forEach(onFragment)));
    }

    /** @param onSuccess is shown the reply before its body is read */
    public InputStream export(Map<String, String> parameters, byte[] urls, Consumer<HttpReply> onSuccess)
            throws IOException {
        return post("/export" + query(parameters), urls, onSuccess);
    }

    public InputStream bag(String submission, Consumer<HttpReply> onSuccess) throws IOException {
        return whole(
                client.stream(path.replace("/api/collections/", "/id/") + "/" + submission + "/bag.zip", onSuccess));
    }

    public Report report(String from, String to) throws IOException {
        return client.get(path + "/report" + query(Map.of("from", from, "to", to)), Report.class);
    }

    private InputStream post(String route, byte[] body, Consumer<HttpReply> onSuccess) throws IOException {
        return whole(client.post(path + route, body.length, out -> out.write(body), onSuccess));
    }

    private static InputStream whole(InputStream body) {
        return new BlockInputStream() {
            @Override
            protected int readSome(byte[] into, int offset, int length) throws IOException {
                try {
                    return body.read(into, offset, length);
                } catch (IOException e) {
                    throw new IOException(
                            "The answer broke off. The server's log has the cause, and verify finds any damage. A server also drops a reader that pauses for longer than replies.stall-timeout.",
                            e);
                }
            }

            @Override
            public void close() throws IOException {
                body.close();
            }
        };
    }

    private static String query(Map<String, String> parameters) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        parameters.forEach((name, value) -> query.add(name + "=" + URLEncoder.encode(value, UTF_8)));
        return query.toString();
    }
}
