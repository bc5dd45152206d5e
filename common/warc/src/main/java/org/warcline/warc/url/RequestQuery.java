package org.warcline.warc.url;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import java.io.CharConversionException;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.warc.http.Payload;
import org.warcline.warc.record.Octets;

/** Folds the method and body of a request other than GET into a query, as pywb does, so that each gets its own key. */
public final class RequestQuery {
    private static final int LARGEST_BODY = 1 << 20;
    private static final int LONGEST_QUERY = 4096;
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern BOUNDARY = Pattern.compile("(?i)boundary=\"?([^\";]+)");
    private static final Pattern PART_NAME = Pattern.compile("(?i)[; ]name=\"?([^\";\r\n]*)");

    private RequestQuery() {}

    public static String of(String method, Payload request) throws IOException {
        String query = "";
        if (request.http() != null && (method.equals("POST") || method.equals("PUT"))) {
            String type = requireNonNullElse(request.http().first("content-type"), "");
            byte[] body = request.stream().readNBytes(LARGEST_BODY);
            query = body.length == 0 ? "" : encode(type, body);
        }
        return "__wb_method=" + method + (query.isEmpty() ? "" : "&" + Ascii.truncate(query, LONGEST_QUERY, ""));
    }

    /** The URL whose key the response is indexed under. */
    public static String append(String url, String query) {
        return url + (url.contains("?") ? "&" : "?") + query;
    }

    private static String encode(String contentType, byte[] body) throws IOException {
        String type = Ascii.toLowerCase(contentType);
        String octets = new String(body, ISO_8859_1);
        Optional<String> encoded = Optional.empty();
        if (type.startsWith("application/x-www-form-urlencoded")) {
            encoded = Octets.utf8(octets)
                    .map(text ->
                            new String(Octets.unescape(octets.replace('+', ' ')).getBytes(ISO_8859_1), UTF_8));
        } else if (type.startsWith("multipart/")) {
            encoded = multipart(contentType, octets);
        } else if (type.startsWith("application/json")) {
            encoded = Optional.of(json(body).orElse(""));
        } else if (type.startsWith("text/plain")) {
            encoded = json(body);
        }
        return encoded.orElseGet(() -> "__wb_post_data=" + Base64.getEncoder().encodeToString(body));
    }

    private static Optional<String> multipart(String contentType, String body) {
        Matcher boundary = BOUNDARY.matcher(contentType);
        if (!boundary.find()) {
            return Optional.empty();
        }
        StringJoiner pairs = new StringJoiner("&");
        for (String part : ("\r\n" + body).split(Pattern.quote("\r\n--" + boundary.group(1)))) {
            int data = part.indexOf("\r\n\r\n");
            Matcher name = PART_NAME.matcher(part.substring(0, Math.max(data, 0)));
            if (name.find()) {
                pairs.add(pair(name.group(1), part.substring(data + 4)));
            }
        }
        return Optional.of(pairs.toString());
    }

    /** Each leaf takes the name of its nearest member, and repeated names are numbered. */
    private static Optional<String> json(byte[] body) throws IOException {
        StringJoiner pairs = new StringJoiner("&");
        Map<String, Integer> seen = new HashMap<>();
        try (JsonParser parser = JSON.createParser(body)) {
            for (JsonToken token; (token = parser.nextToken()) != null; ) {
                JsonStreamContext member = parser.getParsingContext();
                while (member.inArray()) {
                    member = member.getParent();
                }
                if (token.isScalarValue() && member.hasCurrentName() && pairs.length() < LONGEST_QUERY) {
                    int count = seen.merge(member.getCurrentName(), 1, Integer::sum);
                    String name = member.getCurrentName() + (count > 1 ? "." + count + "_" : "");
                    String value = token == JsonToken.VALUE_NUMBER_FLOAT
                            ? parser.getText().replaceFirst("\\.0+$", "")
                            : parser.getText();
                    pairs.add(pair(Octets.encode(name), Octets.encode(value)));
                }
            }
        } catch (JsonProcessingException | CharConversionException notJson) {
            return Optional.empty();
        }
        return Optional.of(pairs.toString());
    }

    private static String pair(String name, String value) {
        return URLEncoder.encode(name, ISO_8859_1) + "=" + URLEncoder.encode(value, ISO_8859_1);
    }
}
