package org.warcline.ingest.kafka.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Archive;
import org.warcline.archive.Failures;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.NewerFormatException;
import org.warcline.archive.json.Versioned;
import org.warcline.ingest.input.InputFiles;
import org.warcline.ingest.input.InputLocations;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.warc.record.Digest;

/**
 * A message of warcline.submissions, which asks for one file to be ingested.
 *
 * @param location a path, or an HTTP(S) or S3 URL
 * @param collection null for that of its root
 * @param reference given back in the answer
 */
record SubmissionMessage(
        String location,
        @Nullable String collection,
        @Nullable String name,
        @Nullable Digest checksum,
        boolean derive,
        @Nullable String reference) {
    private static final int LONGEST_TEXT = 8000;

    /** The message says why. */
    static final class UnreadableException extends Exception {
        private static final long serialVersionUID = 1L;

        UnreadableException(String reason) {
            super(reason);
        }
    }

    /** A bucket's notification may name several files, or none. */
    static List<SubmissionMessage> parse(byte @Nullable [] message) throws UnreadableException {
        JsonNode json = json(requireNonNullElse(message, new byte[0]));
        if (json.path("formatVersion").asInt() > Versioned.VERSION) {
            throw new UnreadableException(Failures.describe(
                    new NewerFormatException(json.path("formatVersion").asInt())));
        }
        if (BucketNotification.is(json)) {
            return BucketNotification.createdIn(json).stream()
                    .filter(object -> InputFiles.isArchiveName(object.key())
                            && !object.key().endsWith(".open"))
                    .map(object -> new SubmissionMessage(
                            "s3://" + object.bucket() + "/" + object.key(), null, null, null, true, null))
                    .toList();
        }
        String location = text(json, json.has("url") ? "url" : "path");
        if (location == null) {
            throw new UnreadableException("it names no file. Send an object with url or path");
        }
        return List.of(new SubmissionMessage(
                location,
                collection(json),
                text(json, "name"),
                checksum(json),
                json.path("derive").asBoolean(true),
                text(json, "reference")));
    }

    static JsonNode json(byte[] message) throws UnreadableException {
        try {
            return Json.MAPPER.readTree(message);
        } catch (IOException e) {
            throw new UnreadableException("it is no JSON");
        }
    }

    static @Nullable String text(JsonNode json, String name) throws UnreadableException {
        JsonNode value = json.path(name);
        if (value.isContainerNode()
                || value.asText().getBytes(UTF_8).length > (name.equals("url") ? LONGEST_TEXT : LONGEST_TEXT / 4)) {
            throw new UnreadableException(name + " must be a short text");
        }
        return value.isNull() ? null : Strings.emptyToNull(value.asText());
    }

    private static @Nullable String collection(JsonNode json) throws UnreadableException {
        try {
            return Optional.ofNullable(text(json, "collection"))
                    .map(Archive::checkName)
                    .orElse(null);
        } catch (IllegalArgumentException e) {
            throw new UnreadableException(Failures.describe(e));
        }
    }

    private static @Nullable Digest checksum(JsonNode json) throws UnreadableException {
        String text = text(json, "checksum");
        return text == null
                ? null
                : Digest.typed(text.strip())
                        .orElseThrow(() -> new UnreadableException("checksum must be " + Digest.TYPED_FORM));
    }

    OfferedFile offeredFile() {
        return new OfferedFile(
                requireNonNullElse(name, InputLocations.name(location)),
                derive,
                Ascii.truncate(InputLocations.shown(location), 2000, "..."),
                checksum,
                false);
    }
}
