package org.warcline.index.cdx.capture;

import static java.util.Objects.requireNonNull;

import org.warcline.events.event.StoredRecord;
import org.warcline.index.urls.ViewUrls;
import org.warcline.warc.url.Iri;

/**
 * A capture, with all that is needed to give it a URL of its own.
 *
 * @param numberInSecond counts from 1 among the captures of one URL in one second, in their order of arrival
 */
public record Memento(StoredRecord record, int numberInSecond) {
    /** The URL that leads to its key. For a request other than GET, that has the method and the body in its query. */
    public String url() {
        String url = requireNonNull(record.url());
        String key = requireNonNull(record.capture()).key();
        return key.contains("__wb_method=") && key.contains("?")
                ? url.replaceFirst("(?s)[?#].*", "") + key.substring(key.indexOf('?'))
                : url;
    }

    public String timestamp() {
        return requireNonNull(record.capture()).timestamp();
    }

    /** Its URI-M, from the root. */
    public String path() {
        return path("id_");
    }

    /** The address at which a curator gets it even if it is blocked. */
    public String pathPastBlocks() {
        return path("bl_");
    }

    /** The path at which a person sees it below a banner. */
    public String viewPath(boolean pastBlocks) {
        return views(pastBlocks).page(url());
    }

    public ViewUrls views(boolean pastBlocks) {
        return new ViewUrls(record.collection(), stamp(), pastBlocks);
    }

    /** What tells it from the other captures of its URL. */
    public String stamp() {
        return timestamp() + (numberInSecond == 1 ? "" : "~" + numberInSecond);
    }

    private String path(String flag) {
        return "/web/" + record.collection() + "/" + stamp() + flag + "/" + Iri.toUri(url());
    }
}
