package org.warcline.archive.receipt;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Ascii;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.adopted.AdoptedFiles;
import org.warcline.archive.custody.Custody;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.layout.ArchiveLayout;
import org.warcline.warc.facts.Facts;
import org.warcline.warc.framing.Framing;

/**
 * The acknowledgement of a submission.
 *
 * @param id the SHA-256 of the submitted bytes
 * @param custody the random name of its files in incoming/
 * @param logFrom the last log entry before it
 * @param derive whether conversion and metadata records were asked for
 * @param keepOriginal whether it is kept in originals/ in any case: its collection asks, or no recipes could rebuild it
 * @param types how many records there are of each type
 * @param segments how many of them are segments of a longer record
 * @param source where it came from, if not from an upload
 * @param checksum what the sender said that its bytes must have, which they had
 * @param shell whether it is a package that is put together from its records and its recipes
 * @param factsVersion the {@link Facts#VERSION} of its record tables, if that is known
 * @param newest the latest timestamp among its records that have a URL, if that is known
 * @param adoption set if it has been adopted, from its {@code source}
 * @param attachedTo set if it holds attachments: the ID of their submission, or {@link #COLLECTION}
 */
public record Accepted(
        String id,
        String name,
        long size,
        String at,
        String custody,
        long logFrom,
        boolean derive,
        boolean keepOriginal,
        Framing framing,
        SortedMap<String, Long> types,
        long segments,
        Findings findings,
        @Nullable String source,
        @Nullable String checksum,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean shell,
        @Nullable Integer factsVersion,
        @Nullable String newest,
        @Nullable Adoption adoption,
        @Nullable String attachedTo)
        implements Versioned {
    public static final int ID_IN_NAMES = 24;

    public static final String COLLECTION = "collection";

    /** How much of an ID a person must give. */
    public static final int SHORTEST_ID = 12;

    /** Crawls seldom compress better than this. */
    public static final int USUAL_RATIO = 8;

    private static final String ATTACHMENT_NAME = "attachment.warc.gz";

    private static final Pattern TYPED_ID = Pattern.compile("\\p{XDigit}{" + SHORTEST_ID + ",64}");

    private static final Pattern EXTENSIONS = Pattern.compile("(?i)(\\.(warc|arc|wacz|gz|zst|open))+$");

    /** The stems of stored files must not change, so these count only for the file in originals/. */
    private static final Pattern PACKED_EXTENSIONS =
            Pattern.compile("(?i)(\\.(warc|arc|wacz|gz|zst|xz|bz2|lz4|tar|tgz))+$");

    public Accepted(
            String id,
            String name,
            long size,
            String at,
            String custody,
            long logFrom,
            boolean derive,
            boolean keepOriginal,
            Framing framing,
            SortedMap<String, Long> types,
            long segments,
            Findings findings,
            @Nullable String source) {
        this(
                id,
                name,
                size,
                at,
                custody,
                logFrom,
                derive,
                keepOriginal,
                framing,
                types,
                segments,
                findings,
                source,
                null,
                false,
                null,
                null,
                null,
                null);
    }

    /**
     * @param lent whether its records may be the originals of other files' revisits
     * @param size that of the first generation of its archive copy, which is put together from it, as is {@code sha256}
     */
    public record Adoption(boolean lent, long size, String sha256) {}

    /** Whether all its records stay as they are, so that none needs a decision of its own. */
    public boolean staysWhole() {
        return adoption != null || attachedTo != null;
    }

    /** Its name for whatever readers can see: paths, provenance and landing pages. An attachment's own is not for them. */
    public String publicName() {
        return publicName(name, attachedTo != null);
    }

    public static String publicName(String name, boolean isAttachment) {
        return isAttachment ? ATTACHMENT_NAME : name;
    }

    /** What the names of its stored files begin with: something of its public name, and enough of its ID. */
    public String stem() {
        return (adoption == null ? "" : AdoptedFiles.MARK) + stem(publicName(), id);
    }

    public static String stem(String name, String id) {
        String plain = EXTENSIONS
                .matcher(name)
                .replaceFirst("")
                .replaceAll("[^A-Za-z0-9_-]+", "-")
                .replaceAll("^-+|-+$", "");
        return (plain.isEmpty() ? "" : Ascii.truncate(plain, 80, "") + "-") + id.substring(0, ID_IN_NAMES);
    }

    /** Where the submitted file itself is kept, if warcs/ cannot give it back or the collection asks. */
    public Optional<String> original() {
        return (framing.reversible() || shell) && !keepOriginal ? Optional.empty() : Optional.of(originalPath());
    }

    /** The path that it has in originals/, if it is ever kept there. */
    public String originalPath() {
        Matcher extensions = (framing.packing() == null ? EXTENSIONS : PACKED_EXTENSIONS).matcher(name);
        String extension = extensions.find() ? Ascii.truncate(extensions.group(), 20, "") : "";
        return ArchiveLayout.ORIGINALS + "/" + stem() + extension;
    }

    /** The ID, or enough of its start, that a person has typed. Some tools print a SHA-256 in upper case. */
    public static Optional<String> typedId(String text) {
        return TYPED_ID.matcher(text).matches() ? Optional.of(Ascii.toLowerCase(text)) : Optional.empty();
    }

    /** Whether a text is the ID, or enough of its start, in either case. */
    public boolean hasIdFrom(String text) {
        return typedId(text).filter(id::startsWith).isPresent();
    }

    /** What provenance and annotations call it. */
    public String iri() {
        return "urn:sha256:" + id;
    }

    /** Whether its tables may be wrong about what a browser finds in a record. */
    public boolean mayHaveOutdatedFacts() {
        return factsVersion == null || factsVersion < Facts.VERSION;
    }

    /** Whether it has revisits or segments, which may lead to records in other files. */
    public boolean hasLinks() {
        return segments > 0 || types.containsKey("revisit");
    }

    /** How many of its bytes come before a record that the end of the file cuts. */
    public long soundLength() {
        return findings.soundLength(size);
    }

    /** How much work it is, as the size of an ordinary file. A small file of zeros is as much as a large crawl. */
    public long workload() {
        return Math.max(size, framing.uncompressedSize() / USUAL_RATIO);
    }

    public Custody inCustody() {
        return new Custody(custody, id);
    }
}
