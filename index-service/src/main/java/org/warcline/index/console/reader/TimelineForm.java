package org.warcline.index.console.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.warcline.index.console.page.TemplateFormat;

/** What was typed into the timeline's form. */
public record TimelineForm(String collection, String url, String from, String to, boolean blocked) {

    public String pathOfYear(String year) {
        return new TimelineForm(collection, url, year, year, blocked).path();
    }

    public String pathPastBlocks() {
        return new TimelineForm(collection, url, from, to, true).path();
    }

    public String pathAt(String position) {
        return path() + "&position=" + URLEncoder.encode(position, UTF_8);
    }

    private String path() {
        return TemplateFormat.timeline(collection, url)
                + (from.isEmpty() ? "" : "&from=" + URLEncoder.encode(from, UTF_8))
                + (to.isEmpty() ? "" : "&to=" + URLEncoder.encode(to, UTF_8))
                + (blocked ? "&blocked=true" : "");
    }
}
