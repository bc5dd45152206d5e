package org.warcline.index.view;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.DerivedRecord;
import org.warcline.events.event.StoredRecord;
import org.warcline.index.cdx.capture.ArchivedRedirects;
import org.warcline.index.cdx.capture.CaptureBody;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.cdx.capture.MementoFinder;
import org.warcline.index.cdx.capture.ReplayOutcome;
import org.warcline.index.cdx.lookup.CdxIndex;
import org.warcline.index.cdx.store.KeyRange;
import org.warcline.index.cdx.store.TimestampRange;
import org.warcline.index.replay.memento.ArchivedHeaders;
import org.warcline.index.urls.ArchiveUrls;
import org.warcline.index.view.rewrite.ArchivedPage;
import org.warcline.index.view.rewrite.MetaRefresh;
import org.warcline.index.view.rewrite.PageTooLargeException;
import org.warcline.platform.settings.Settings;
import org.warcline.warc.url.Companion;
import org.warcline.warc.url.Iri;
import org.warcline.warc.url.UrlKey;

/** Gathers what the banner says. */
record ViewPageBuilder(CdxIndex index, PageParser parser, Settings settings, String base, boolean pastBlocks) {
    /** So many redirects are passed over at most, in the search for the previous or the next capture. */
    private static final int MOST_PASSED = 1000;

    ViewPage build(ReplayOutcome outcome) throws IOException {
        Memento memento = outcome.shown();
        StoredRecord record = memento.record();
        String pattern = settings.replay().externalUrl();
        return new ViewPage(
                memento,
                pastBlocks,
                neighbour(memento, true),
                neighbour(memento, false),
                pattern == null
                        ? null
                        : pattern.replace("{collection}", record.collection())
                                .replace("{timestamp}", memento.timestamp())
                                .replace("{url}", Iri.toUri(memento.url())),
                record.standalone() != null || record.isLive()
                        ? null
                        : new ViewPage.Citation(
                                requireNonNullElse(
                                        index.holdings().rules().settings().title(), record.collection()),
                                ArchiveUrls.citeAs(
                                        base,
                                        settings.signposting().identifier(),
                                        record.collection() + "/" + record.submission() + "/" + record.ordinal())),
                outcome.obstacle() != null
                        ? ViewPage.Content.unshown(ViewPage.Display.NOTHING, outcome.obstacle())
                        : content(memento));
    }

    /** A redirect would lead the reader to another URL, or back to where they are. */
    private @Nullable Memento neighbour(Memento memento, boolean isEarlier) throws IOException {
        MementoFinder finder = new MementoFinder(index);
        String key = requireNonNull(memento.record().capture()).key();
        TimestampRange side =
                isEarlier ? new TimestampRange("", memento.timestamp()) : new TimestampRange(memento.timestamp(), "");
        StoredRecord found = Streams.stream(index.scan(KeyRange.exact(key).during(side), isEarlier))
                .limit(MOST_PASSED)
                .filter(other -> !requireNonNull(other.capture()).timestamp().equals(memento.timestamp())
                        && !ArchivedRedirects.isRedirect(other.capture().status())
                        && Companion.sharesKeyOfPage(other.url()) == Companion.sharesKeyOfPage(memento.url()))
                .findFirst()
                .orElse(null);
        return found == null ? null : finder.of(found).orElse(null);
    }

    private ViewPage.Content content(Memento memento) throws IOException {
        try (ViewedCapture capture = ViewedCapture.open(index, memento)) {
            List<String> notes = notes(capture);
            String type = Ascii.toLowerCase(capture.type().type());
            if (capture.isPage()) {
                return parser.withPage(
                        capture,
                        pastBlocks,
                        page -> new ViewPage.Content(
                                ViewPage.Display.FRAME,
                                page.title(),
                                type,
                                page.scripts(),
                                page.refresh()
                                        .filter(refresh ->
                                                !UrlKey.of(refresh.url()).equals(UrlKey.of(memento.url())))
                                        .orElse(null),
                                List.of(),
                                notes));
            }
            return new ViewPage.Content(
                    capture.fitsFrame() ? ViewPage.Display.FRAME : ViewPage.Display.DOWNLOAD,
                    "",
                    type,
                    ArchivedPage.Scripts.NONE,
                    null,
                    capture.derived().stream()
                            .filter(DerivedRecord::isConversion)
                            .toList(),
                    notes);
        } catch (CaptureBody.IncompleteException e) {
            return ViewPage.Content.unshown(ViewPage.Display.NOTHING, String.valueOf(e.getMessage()));
        } catch (PageTooLargeException e) {
            return ViewPage.Content.unshown(ViewPage.Display.RAW, String.valueOf(e.getMessage()));
        }
    }

    private static List<String> notes(ViewedCapture capture) throws IOException {
        List<String> notes = new ArrayList<>();
        int status = ArchivedHeaders.status(capture.body().status());
        if (capture.memento().record().isLive()) {
            notes.add("This crawl is still running, so the capture is not archived yet and cannot be cited.");
        }
        if (status >= 400) {
            notes.add("The site answered the crawler with an error (" + status + "), and this is what it sent.");
        }
        if (capture.body().fragment() != null) {
            notes.add("Only a part of this was captured.");
        }
        if (capture.conversion() != null) {
            notes.add("The picture has an old format, so this is its conversion to "
                    + capture.conversion().contentType() + ".");
        }
        return notes;
    }

    /**
     * Whether the banner's page is to follow a refresh, which the frame's sandbox cannot. It does not if the reader would
     * find nothing there, or be sent on again and perhaps round in a loop.
     */
    boolean follows(Memento from, MetaRefresh refresh) throws IOException {
        Memento target = new MementoFinder(index)
                .nearest(refresh.url(), from.record().instant())
                .orElse(null);
        ReplayOutcome outcome = target == null ? null : ReplayOutcome.of(index, target);
        return outcome != null
                && outcome.obstacle() == null
                && content(outcome.shown()).refresh() == null;
    }
}
