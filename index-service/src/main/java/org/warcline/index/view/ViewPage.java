package org.warcline.index.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.events.event.DerivedRecord;
import org.warcline.index.cdx.capture.Memento;
import org.warcline.index.urls.ViewUrls;
import org.warcline.index.view.rewrite.ArchivedPage;
import org.warcline.index.view.rewrite.MetaRefresh;

/**
 * What the banner says of a capture, and what is below it.
 *
 * @param external the same capture in another replay tool, if one is set
 * @param citation null for a record that has no landing page
 */
public record ViewPage(
        Memento memento,
        boolean pastBlocks,
        @Nullable Memento previous,
        @Nullable Memento next,
        @Nullable String external,
        @Nullable Citation citation,
        Content content) {

    public record Citation(String collectionTitle, String identifier) {}

    /** What stands below the banner. */
    public enum Display {
        FRAME,
        DOWNLOAD,
        /** The notes say why, but the capture can be had as it was crawled. */
        RAW,
        /** The notes say why. */
        NOTHING
    }

    /**
     * @param title empty if it has none
     * @param notes how what is shown differs from the page as it was
     */
    public record Content(
            Display display,
            String title,
            String type,
            ArchivedPage.Scripts scripts,
            @Nullable MetaRefresh refresh,
            List<DerivedRecord> conversions,
            List<String> notes) {
        static Content unshown(Display display, String why) {
            return new Content(display, "", "", ArchivedPage.Scripts.NONE, null, List.of(), List.of(why));
        }
    }

    public String title() {
        return content.title().isEmpty() ? requireNonNull(memento.record().url()) : content.title();
    }

    public String contentPath() {
        return memento.views(pastBlocks).content(memento.url());
    }

    public String rawPath() {
        return pastBlocks ? memento.pathPastBlocks() : memento.path();
    }

    /** Of another URL at this capture's time. */
    public String pathOf(String url) {
        return new ViewUrls(memento.record().collection(), memento.timestamp(), false).page(url);
    }
}
