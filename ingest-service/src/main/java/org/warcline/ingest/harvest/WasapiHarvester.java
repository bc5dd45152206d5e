package org.warcline.ingest.harvest;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.warcline.api.http.HttpUrl;
import org.warcline.api.resourcesync.Sitemap;
import org.warcline.api.sync.SyncResult;
import org.warcline.archive.json.Json;
import org.warcline.ingest.remote.SyncCounter;
import org.warcline.ingest.submission.OfferedFile;
import org.warcline.warc.url.BaseUrl;

/**
 * Harvests a WASAPI source, such as Archive-It. WASAPI has no list of changes, so each run reads the whole list of
 * files and skips those that it has imported before.
 */
record WasapiHarvester(ResourceImporter importer, String url) {
    private static final Set<String> ARCHIVES = Set.of("warc", "arc", "wacz", "");

    SyncResult run(boolean audit) throws IOException {
        SyncCounter counter = new SyncCounter();
        Set<String> pages = new HashSet<>();
        for (String page = url; !page.isEmpty() && pages.add(page); ) {
            JsonNode json = read(page);
            for (JsonNode file : json.path("files")) {
                String name = OfferedFile.nameIn(file.path("filename").asText());
                List<Sitemap.Entry> copies = copies(file, page);
                String key = copies.isEmpty() ? name : key(name, copies.get(0));
                if (!ARCHIVES.contains(file.path("filetype").asText())) {
                    continue;
                }
                if (copies.isEmpty()) {
                    counter.problem(name + ": the source gives no location for it.");
                } else if (audit) {
                    importer.history().audit(key, copies.get(0), counter);
                } else {
                    counter.attempt(copies.get(0).loc(), () -> importFirstAvailable(key, name, copies));
                }
            }
            // Archive-It has been seen to give its next page as plain HTTP.
            String next = json.path("next").asText("");
            page = next.isEmpty()
                    ? ""
                    : new BaseUrl(page)
                            .resolve(url.startsWith("https:") ? next.replaceFirst("^http:", "https:") : next);
        }
        return counter.result(audit ? "audit" : "baseline");
    }

    /** A location may be signed anew in each list, so a file is remembered by its name and checksum. */
    private static String key(String name, Sitemap.Entry copy) {
        return ResourceIdentity.isWarclineFile(copy.loc())
                ? ResourceIdentity.key(copy.loc())
                : name + " " + ResourceIdentity.version(copy);
    }

    private JsonNode read(String page) throws IOException {
        try {
            JsonNode json = Json.MAPPER.readTree(importer.source().read(page).body());
            if (json.path("files").isArray()) {
                return json;
            }
        } catch (JsonProcessingException unreadable) {
            // It gets the same advice as any other.
        }
        throw new IOException(HttpUrl.shown(page) + " is no WASAPI list of files. Check the URL.");
    }

    private static List<Sitemap.Entry> copies(JsonNode file, String page) {
        String hashes = file.path("checksums")
                .propertyStream()
                .map(checksum -> checksum.getKey() + ":" + checksum.getValue().asText())
                .collect(Collectors.joining(" "));
        return file.path("locations")
                .valueStream()
                .map(location -> Sitemap.Entry.of(
                        new BaseUrl(page).resolve(location.asText()),
                        Map.of("hash", hashes, "length", file.path("size").asText())))
                .toList();
    }

    private SyncCounter.Outcome importFirstAvailable(String key, String name, List<Sitemap.Entry> copies)
            throws IOException {
        try {
            return importer.importResource(key, copies.get(0), name, true);
        } catch (IOException e) {
            if (copies.size() == 1) {
                throw e;
            }
            return importFirstAvailable(key, name, copies.subList(1, copies.size()));
        }
    }
}
