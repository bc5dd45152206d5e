package org.warcline.archive.takedown;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Software;
import org.warcline.warc.url.TypedUrl;
import org.warcline.warc.url.UrlPattern;

/**
 * An order about the captures of some URLs, as a log entry holds it. One about a submission or the whole collection has
 * the IRI of that for its URL.
 *
 * @param url a pattern
 * @param from the start of the first timestamp, or empty; likewise {@code to}
 * @param finishes for {@link #ERASED}, the entry that ordered the erasure
 * @param contents for {@link #ERASED}, the uncompressed SHA-256 of each submission that lost records
 * @param companions for {@link #ERASED}, whether the erasure took the pages' companions too. The first release did not
 * @param submission the one that is superseded or withdrawn
 * @param user the authenticated name of who gave the order. {@code by} is only what they have typed
 * @param terms of a block that is not plain
 * @param lifts for {@link #UNBLOCK}, the entry of the block with terms that it lifts. Without it, it lifts plain blocks
 */
public record Takedown(
        String action,
        String url,
        String from,
        String to,
        String reason,
        String by,
        @Nullable Long finishes,
        @Nullable List<String> contents,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean companions,
        @Nullable OrderSubject submission,
        @Nullable String user,
        @Nullable BlockTerms terms,
        @Nullable Long lifts) {
    /** What the URLs of attachments begin with. */
    public static final String ATTACHMENTS = "urn:warcline:attachment:";

    public static final String BLOCK = "block";
    public static final String UNBLOCK = "unblock";
    public static final String ERASE = "erase";
    public static final String ERASED = "erased";
    public static final String SUPERSEDE = "supersede";
    public static final String WITHDRAW = "withdraw";
    public static final String WITHDRAWN = "withdrawn";
    /** The collection is deleted, until it is created again. Its log stays, and so do the blocks and erasures in that. */
    public static final String DELETE = "delete";

    public static final String CREATE = "create";

    public Takedown(
            String action,
            String url,
            String from,
            String to,
            String reason,
            String by,
            @Nullable Long finishes,
            @Nullable List<String> contents,
            boolean companions) {
        this(action, url, from, to, reason, by, finishes, contents, companions, null, null, null, null);
    }

    public Takedown(
            String action,
            String url,
            String from,
            String to,
            String reason,
            String by,
            @Nullable Long finishes,
            @Nullable List<String> contents) {
        this(action, url, from, to, reason, by, finishes, contents, false);
    }

    public static Takedown about(OrderSubject submission, String action, String reason, String by) {
        return new Takedown(
                action,
                "urn:sha256:" + submission.id(),
                "",
                "",
                reason,
                by,
                null,
                null,
                false,
                submission,
                null,
                null,
                null);
    }

    public static Takedown ofCollection(String name, String action, String reason, String by) {
        return new Takedown(action, "urn:warcline:collection:" + name, "", "", reason, by, null, null);
    }

    /** Whether it is about the captures that its pattern covers. */
    public boolean hasScope() {
        return List.of(BLOCK, UNBLOCK, ERASE, ERASED).contains(action);
    }

    /** A reader of version 1 passes over a superseded file harmlessly, and lists its captures twice as it always did. */
    public boolean needsLaterVersion() {
        return terms != null || lifts != null || isOfAttachments() || (!hasScope() && !action.equals(SUPERSEDE));
    }

    /** The entry that says that this withdrawal, ordered in another, has been carried out. */
    public Takedown withdrawn(long order) {
        return new Takedown(WITHDRAWN, url, from, to, reason, by, order, null, false, submission, user, null, null);
    }

    /** @param name null where nobody is authenticated */
    public Takedown givenBy(@Nullable String name) {
        return new Takedown(
                action, url, from, to, reason, by, finishes, contents, companions, submission, name, terms, lifts);
    }

    public Takedown with(@Nullable BlockTerms other) {
        return new Takedown(
                action, url, from, to, reason, by, finishes, contents, companions, submission, user, other, lifts);
    }

    /** The order that lifts a block. A plain one is named in its own spelling, which every release reads as it reads the block. */
    public static Takedown lifting(Order block, String reason, String by) {
        Takedown lifted = block.takedown();
        return new Takedown(
                UNBLOCK,
                lifted.url,
                lifted.from,
                lifted.to,
                reason,
                by,
                null,
                null,
                false,
                null,
                null,
                null,
                lifted.terms == null ? null : block.number());
    }

    /** Who gave the order, for a person to read. */
    public String author() {
        return user == null || user.equals(by) ? by : user + " (noted as " + by + ")";
    }

    /** What this block hides from a viewer. Every decision on what somebody may see of a capture comes from here. */
    public Optional<Scope> hiddenFrom(Viewer viewer) {
        return viewer.passesBlocks()
                ? Optional.empty()
                : terms == null ? Optional.of(scope()) : terms.hiddenOf(scope(), viewer);
    }

    /** What readers are told in place of what it hides, if anything. */
    public Optional<String> publicNotice() {
        return Optional.ofNullable(terms).map(BlockTerms::notice);
    }

    /** All that it can ever cover. */
    public Scope scope() {
        return new Scope(UrlPattern.of(url), from, to);
    }

    /** The entry that says that this erasure, ordered in another, has been carried out. */
    public Takedown finished(long order, List<String> lostContents) {
        return new Takedown(ERASED, url, from, to, reason, by, order, lostContents, true, null, user, null, null);
    }

    /** The first release took the host of {@code host:port} for a scheme, so that the pattern matched nothing. */
    boolean wasMisread() {
        return !TypedUrl.complete(url).equals(url);
    }

    /** An unblock that was misread lifted only a block that was too, and must not lift more when it is read again. */
    boolean lifts(Order block) {
        Takedown other = block.takedown();
        return lifts != null
                ? lifts == block.number()
                : other.terms == null && scope().equals(other.scope()) && wasMisread() == other.wasMisread();
    }

    /** The block that a collection gets with its first attachment. It is never listed, and cannot be lifted. */
    public static Takedown ofAttachments() {
        return new Takedown(
                BLOCK,
                ATTACHMENTS + "*",
                "",
                "",
                "Attachments can hold passwords and blocked URLs.",
                Software.NAME,
                null,
                null);
    }

    @JsonIgnore
    public boolean isOfAttachments() {
        return action.equals(BLOCK) && url.equals(ATTACHMENTS + "*") && from.isEmpty() && to.isEmpty() && terms == null;
    }
}
