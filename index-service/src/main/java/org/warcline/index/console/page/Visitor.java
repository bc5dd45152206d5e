package org.warcline.index.console.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.context.ServerRequestContext;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;
import org.warcline.api.collection.CollectionInfo;
import org.warcline.platform.rights.Grant;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.Caller;

/** What the templates need to know of whoever has asked for a page. */
public record Visitor(Caller caller) {
    public static Visitor current() {
        return new Visitor(Caller.current());
    }

    public String label() {
        String place = caller.points().isEmpty() ? "" : " at " + String.join(" and ", caller.points());
        return switch (caller.kind()) {
            case AUTHENTICATED -> "Signed in as " + caller.name() + place;
            case LOCAL -> "Local user";
            case ANONYMOUS, REJECTED -> "Not signed in" + (place.isEmpty() ? "" : "," + place);
        };
    }

    public String heading() {
        return caller.grants().isEmpty() ? "Public collections" : "Collections";
    }

    public boolean maySignIn() {
        return caller.kind() == Caller.Kind.ANONYMOUS || caller.kind() == Caller.Kind.REJECTED;
    }

    /** A depositor cannot. Somebody with no grant at all is here for a public collection. */
    public boolean searches() {
        return caller.grants().isEmpty() || caller.mayAnywhere(Rights.READ);
    }

    /** It leads back to the page that is being shown. */
    public String signInPath() {
        return ServerRequestContext.currentRequest()
                .filter(request -> request.getMethod() == HttpMethod.GET
                        && !request.getPath().matches("/|/log(in|out).*"))
                .map(request ->
                        "/login?next=" + URLEncoder.encode(request.getUri().toASCIIString(), UTF_8))
                .orElse("/login");
    }

    public boolean readsApiPage() {
        return caller.mayAnywhere(Rights.DESCRIBE);
    }

    /** What a form proposes for who orders a takedown. */
    public String name() {
        return Strings.nullToEmpty(caller.authenticatedName());
    }

    public boolean maySignOut() {
        return caller.credential().session() != null;
    }

    public boolean reads(CollectionInfo collection) {
        return collection.settings().open() || caller.may(Rights.READ, collection.name());
    }

    public String pageOf(String collection) {
        return caller.may(Rights.READ_STATUS, collection) ? TemplateFormat.collection(collection) : "/id/" + collection;
    }

    public boolean may(String right, String collection) {
        return caller.may(right, collection);
    }

    /** A depositor reaches some pages of a collection that they cannot read. Everybody else who is on one can. */
    public boolean browses(String collection) {
        return may(Rights.READ, collection) || !may(Rights.SUBMIT, collection);
    }

    public String pageOf(String collection, @Nullable String submission) {
        return submission == null
                ? pageOf(collection)
                : may(Rights.READ_RECEIPTS, collection)
                        ? TemplateFormat.submission(collection, submission)
                        : "/id/" + collection + "/" + submission;
    }

    /** The collection that the upload form proposes. Null if they may submit to none. */
    public @Nullable String uploadTarget() {
        return may(Rights.SUBMIT, "default")
                ? "default"
                : caller.grants().stream()
                        .filter(grant -> grant.rights().contains(Rights.SUBMIT))
                        .map(Grant::collection)
                        .findFirst()
                        .orElse(null);
    }
}
