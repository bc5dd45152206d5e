package org.warcline.index.urls;

import com.google.common.base.Joiner;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.store.StoredFile;

/** The URLs at which this service publishes things, for the routes that link to each other. */
public final class ArchiveUrls {

    private ArchiveUrls() {}

    public static String file(String base, String collection, StoredFile file) {
        return base + "/files/" + collection + "/" + file.path();
    }

    /** @param place a collection, perhaps followed by a submission and a record number */
    public static String landingPage(String base, Object... place) {
        return base + "/id/" + Joiner.on('/').join(place);
    }

    /**
     * @param pattern the setting signposting.identifier
     * @param id a collection, then perhaps a submission and a record number, with slashes between
     */
    public static String citeAs(String base, @Nullable String pattern, String id) {
        return pattern == null || pattern.isEmpty() ? landingPage(base, id) : pattern.replace("{id}", id);
    }

    public static String capabilityList(String base, String collection) {
        return base + "/resourcesync/" + collection + "/capabilitylist.xml";
    }

    public static String topic(String base, String collection) {
        return base + "/resourcesync/" + collection + "/notifications.xml";
    }

    public static String hub(String base) {
        return base + "/websub/hub";
    }
}
