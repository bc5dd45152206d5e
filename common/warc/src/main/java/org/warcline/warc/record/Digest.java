package org.warcline.warc.record;

import com.google.common.base.Ascii;
import com.google.common.io.BaseEncoding;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;

/** An algorithm and a value, so that two spellings of one digest are equal. */
public record Digest(String algorithm, String hex) {
    public static final String SHA_1 = "SHA-1";
    public static final String SHA_256 = "SHA-256";

    private record Algorithm(String name, int length) {}

    private static final Map<String, Algorithm> BY_LABEL = Map.of(
            "md5", new Algorithm("MD5", 16),
            "sha1", new Algorithm(SHA_1, 20),
            "sha224", new Algorithm("SHA-224", 28),
            "sha256", new Algorithm(SHA_256, 32),
            "sha384", new Algorithm("SHA-384", 48),
            "sha512", new Algorithm("SHA-512", 64));
    private static final BaseEncoding BASE_32 = BaseEncoding.base32().omitPadding();

    public static MessageDigest start(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This Java runtime lacks " + algorithm, e);
        }
    }

    public static Digest of(MessageDigest finished) {
        return new Digest(finished.getAlgorithm(), HexFormat.of().formatHex(finished.digest()));
    }

    public static Digest of(String algorithm, Bytes bytes) throws IOException {
        MessageDigest digest = start(algorithm);
        bytes.feed(digest::update);
        return of(digest);
    }

    /** Reads {@code label:value}, in hex, Base32 or Base64, padded or not. */
    public static Optional<Digest> parse(@Nullable String text) {
        int colon = text == null ? -1 : text.indexOf(':');
        if (text == null || colon < 0) {
            return Optional.empty();
        }
        Algorithm algorithm =
                BY_LABEL.get(Ascii.toLowerCase(text.substring(0, colon)).replace("-", ""));
        if (algorithm == null) {
            return Optional.empty();
        }
        String value = text.substring(colon + 1).trim().replace("=", "");
        try {
            byte[] bytes = decode(value, algorithm.length);
            return bytes.length == algorithm.length
                    ? Optional.of(new Digest(algorithm.name, HexFormat.of().formatHex(bytes)))
                    : Optional.empty();
        } catch (IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private static byte[] decode(String value, int length) {
        if (value.length() == 2 * length) {
            return HexFormat.of().parseHex(value);
        }
        boolean isBase64 = value.length() == (4 * length + 2) / 3;
        return isBase64
                ? Base64.getDecoder().decode(value.replace('-', '+').replace('_', '/'))
                : BASE_32.decode(Ascii.toUpperCase(value));
    }

    public boolean isSha1() {
        return algorithm.equals(SHA_1);
    }

    public String base32() {
        return BASE_32.encode(HexFormat.of().parseHex(hex));
    }

    /** As the WARC community writes it: SHA-1 in Base32, the others in hex. */
    @Override
    public String toString() {
        return isSha1() ? "sha1:" + base32() : Ascii.toLowerCase(algorithm).replace("-", "") + ":" + hex;
    }
}
