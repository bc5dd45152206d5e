package org.warcline.system.access;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;

/** Who may call each route. It is written out by hand, so that it says what is meant and not what the code does. */
record RightsTable(String url) {
    /** Each role is given on the collection "own", and to a second client on all. The collection "other" is private too. */
    static final String SETTINGS = """
            tokens: {read: read-token, write: write-token, mirror: mirror-token}
            access.clients:
              reader: {token: reader-own, grants: [reader:own]}
              depositor: {token: depositor-own, grants: [depositor:own]}
              curator: {token: curator-own, grants: [curator:own]}
              mirror: {token: mirror-own, grants: [mirror:own]}
              admin: {token: admin-own, grants: [admin:own]}
              all-reader: {token: reader-all, grants: ['reader:*']}
              all-depositor: {token: depositor-all, grants: ['depositor:*']}
              all-curator: {token: curator-all, grants: ['curator:*']}
              all-mirror: {token: mirror-all, grants: ['mirror:*']}
              all-admin: {token: admin-all, grants: ['admin:*']}
            """;

    /**
     * The roles are r, d, c, m and a. R and M are the read and the mirror token, and the write token may do all. P is anybody,
     * if the collection is public, and + is anybody at all. A route without a collection needs the role on some collection,
     * or after a ! on all.
     */
    private static final String TABLE = """
            get  /health/liveness                          +
            get  /health/readiness                         +
            get  /assets/{name}                            +
            get  /login                                    +
            get  /login/provider                           +
            get  /login/callback                           +
            post /login                                    +
            get  /logout                                   +
            post /logout                                   +
            get  /websub/callback/{collection}/{key}       +
            post /websub/callback/{collection}/{key}       +
            get  /                                         rdcma RM P
            get  /api/collections                          rdcma RM P
            get  /openapi.json                             rdcma RM
            get  /api-docs                                 rdcma RM
            get  /oai                                      r-cma RM P
            post /oai                                      r-cma RM P
            get  /search                                   r-cma RM P
            get  /api/search                               r-cma RM P
            get  /.well-known/resourcesync                 r-cma RM P
            get  /wasapi/v1/webdata                        r-cma RM P
            post /websub/hub                               r-cma RM P
            get  /prometheus                               --c-a RM !
            get  /api/audit                                ----a !
            post /internal/shards/{partition}              ----a !
            get  /internal/live/{collection}/{file}/{offset} ----a
            get  /cdx/{collection}                         r-cma RM P
            post /cdx/{collection}                         -dc-a
            get  /web/{collection}/{rest}                  r-cma RM P
            get  /view/{collection}/{rest}                 r-cma RM P
            get  /dedupe/{collection}/api/records/{sha1}   r-cma RM P
            get  /dedupe/{collection}/web/timemap/cdx      r-cma RM P
            get  /files/{collection}/{name}                r-cma RM P
            get  /id/{collection}                          r-cma RM P
            get  /id/{collection}/{submission}/bag.zip     --cma RM
            get  /id/{collection}/{rest}                   r-cma RM P
            get  /resourcesync/{collection}/{name}         r-cma RM P
            get  /console/{collection}                     --c-a RM
            get  /console/{collection}/timeline            r-cma RM P
            get  /console/{collection}/attention           --c-a RM
            get  /console/{collection}/report              --c-a RM
            get  ~/report                                  --c-a RM
            get  /console/{collection}/blocks              --c-a RM
            get  /console/{collection}/edit                --c-a
            get  /console/{collection}/erase               ----a
            get  /console/{collection}/erase/{job}         ----a
            get  /console/{collection}/withdraw            ----a
            get  /console/{collection}/withdraw/{job}      ----a
            get  /console/{collection}/export              r-cma RM P
            post /console/{collection}/export              r-cma RM P
            get  /console/{collection}/compare             r-cma RM P
            get  /console/{collection}/submissions/{id}    -dcma RM
            get  /console/{collection}/submissions/{id}/records/{ordinal}  r-cma RM P
            get  ~                                         rdcma RM P
            get  ~/collections                             rdcma RM P
            post ~                                         ----a
            post ~/collections                             ----a
            get  ~/cdx                                     r-cma RM P
            get  ~/get                                     r-cma RM P
            get  ~/derived/{submission}/{ordinal}/{id}     r-cma RM P
            get  ~/export                                  r-cma RM P
            post ~/export                                  r-cma RM P
            get  ~/annotate                                r-cma RM P
            post ~/annotate                                --c-a
            post ~/attach                                  -dc-a
            post ~/submissions                             -dc-a
            get  ~/submissions                             -dcma RM
            get  ~/submissions/{id}                        -dcma RM
            get  ~/index                                   -dcma RM
            get  ~/index/{id}                              -dcma RM
            get  ~/index/{id}/links                        -dcma RM
            get  ~/restore/{id}                            --cma RM
            post ~/held                                    --c-a
            post ~/held/originals                          --c-a
            get  ~/status                                  --c-a RM
            get  ~/failed                                  --c-a RM
            post ~/failed/dismiss                          --c-a
            get  ~/block                                   --c-a RM
            post ~/block                                   --c-a
            post ~/feed/foreign                            --c-a
            post ~/block/list                              --c-a
            post ~/unblock                                 --c-a
            get  ~/erase                                   --c-a RM
            get  ~/erase/{job}                             --c-a RM
            post ~/erase                                   ----a
            get  ~/withdraw                                --c-a RM
            get  ~/withdraw/{job}                          --c-a RM
            post ~/withdraw                                ----a
            get  ~/verify/{job}                            --c-a RM
            post ~/verify                                  ----a
            get  ~/rebuild/{job}                           --c-a RM
            post ~/rebuild                                 ----a
            get  ~/derive/{job}                            --c-a RM
            post ~/derive                                  ----a
            get  ~/adopt/{job}                             --c-a RM
            post ~/adopt                                   ----a
            get  ~/sync/{job}                              --c-a RM
            post ~/sync                                    ----a
            post ~/delete                                  ----a
            get  ~/audit                                   ----a
            """;

    /** Requests that need more than their route does. */
    private static final String SPECIAL = """
            get  /files/{collection}/log/000000000001.json --cma RM
            get  ~/get?url=example.org&blocked=true        --c-a
            get  /web/{collection}/2024bl_/example.org     --c-a
            get  /view/{collection}/2024bl_/example.org    --c-a
            get  /view/{collection}/2024bl_mp_/example.org --c-a
            get  /console/{collection}/timeline?blocked=true --c-a
            get  /api/search?q=a&collection={collection}   r-cma RM P
            """;

    private static final List<String> ROLES = List.of("reader", "depositor", "curator", "mirror", "admin");

    private static Map<String, String> rows(String table) {
        return table.replace("~", "/api/collections/{collection}")
                .lines()
                .map(line -> line.split(" +", 3))
                .collect(Collectors.toMap(row -> row[0] + " " + row[1], row -> row[2]));
    }

    static Set<String> allRoutes() {
        return rows(TABLE).keySet();
    }

    /** Creates the collections. With a public one, the routes that list collections open to everybody. */
    void prepare(boolean withPublic) throws IOException {
        for (String collection : withPublic ? List.of("open") : List.of("own", "other")) {
            Run.of(
                            "collections",
                            withPublic ? "--public" : "--title=Private",
                            "--server",
                            url,
                            "--collection",
                            collection,
                            "--token=write-token")
                    .ok();
        }
    }

    /** As its router has them. */
    Set<String> routes() throws IOException {
        Set<String> routes = new TreeSet<>();
        Http.get(url + "/openapi.json", "Authorization", "Bearer write-token")
                .json()
                .get("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .fieldNames()
                        .forEachRemaining(method -> routes.add(method + " " + path.getKey())));
        return routes;
    }

    List<String> mistakes(Set<String> routes, boolean withPublic) throws IOException {
        Map<String, String> rows = new TreeMap<>(Maps.filterKeys(rows(TABLE), routes::contains));
        if (routes.contains("get /api/search")) {
            rows.putAll(rows(SPECIAL));
        }
        List<String> mistakes = new ArrayList<>();
        Sets.difference(routes, rows.keySet()).forEach(route -> mistakes.add(route + " is not in the table"));
        for (Map.Entry<String, String> row : rows.entrySet()) {
            boolean hasCollection = row.getKey().contains("{collection}");
            for (String collection :
                    withPublic ? List.of("open") : hasCollection ? List.of("own", "other") : List.of("own")) {
                for (Map.Entry<String, Boolean> caller :
                        expected(row.getValue(), collection, hasCollection).entrySet()) {
                    int status = send(row.getKey(), collection, caller.getKey());
                    int refusal = List.of("", "wrong").contains(caller.getKey()) ? 401 : 403;
                    // The form is refused because it has no token.
                    boolean isRight = row.getKey().equals("post /login")
                            ? status == 403
                            : caller.getValue() ? status != 401 && status != 403 && status != 500 : status == refusal;
                    if (!isRight) {
                        mistakes.add("%s on %s with \"%s\": %d"
                                .formatted(row.getKey(), collection, caller.getKey(), status));
                    }
                }
            }
        }
        return mistakes;
    }

    /** Whether each token is let in. */
    private static Map<String, Boolean> expected(String who, String collection, boolean hasCollection) {
        boolean isOpen = who.contains("+") || (who.contains("P") && collection.equals("open"));
        boolean ownCounts = hasCollection ? collection.equals("own") : !who.contains("!");
        Map<String, Boolean> expected = new TreeMap<>(Map.of(
                "",
                isOpen,
                "wrong",
                who.contains("+"),
                "write-token",
                true,
                "read-token",
                isOpen || who.contains("R"),
                "mirror-token",
                isOpen || who.contains("M")));
        for (String role : ROLES) {
            boolean may = who.contains(role.substring(0, 1));
            expected.put(role + "-own", isOpen || (may && ownCounts));
            expected.put(role + "-all", isOpen || may);
        }
        return expected;
    }

    /** No route takes this body, so hardly anything is changed. */
    private int send(String route, String collection, String token) throws IOException {
        String path = route.replaceFirst("\\w+ ", "")
                .replace("{collection}", collection)
                .replaceAll("\\{(id|submission)}", "0".repeat(64))
                .replaceAll("\\{\\w+}", "0");
        String[] headers = token.isEmpty() ? new String[0] : new String[] {"Authorization", "Bearer " + token};
        return (route.startsWith("get") ? Http.get(url + path, headers) : Http.send("POST", url + path, "[", headers))
                .status();
    }
}
