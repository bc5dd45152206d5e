package org.warcline.index.catalog.store;

import org.jspecify.annotations.Nullable;

/**
 * How far the catalogue has read one collection.
 *
 * @param entry the last log entry that it has
 * @param sha256 of that entry, which shows if the collection has been replaced. It is empty if that is not known
 * @param rebuild the ID of the latest rebuild for which the receipts have been listed, or are being
 * @param survey where that listing goes on: the start of the next IDs. It is absent once it has ended
 * @param surveyed whether any listing has ended. Until then, the catalogue may lack submissions
 */
public record CatalogProgress(
        long entry, String sha256, String rebuild, @Nullable String survey, boolean surveyed) {
    public static final CatalogProgress NONE = new CatalogProgress(0, "", "", "", false);

    public CatalogProgress atEntry(long number, String itsSha256) {
        return new CatalogProgress(number, itsSha256, rebuild, survey, surveyed);
    }

    public CatalogProgress afterRebuild(String id) {
        return new CatalogProgress(entry, sha256, id, "", surveyed);
    }

    public CatalogProgress atSurvey(@Nullable String next) {
        return new CatalogProgress(entry, sha256, rebuild, next, surveyed || next == null);
    }
}
