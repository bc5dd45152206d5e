package org.warcline.warc.record;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.io.BaseEncoding;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.warcline.warc.bytes.Bytes;
import org.warcline.warc.bytes.RandomAccessInput;
import org.warcline.warc.framing.RefusedException;

/** An algorithm and a value, so that two spellings of one digest are equal. */
public record Digest(String algorithm, String hex) {
    public static final String SHA_1 = "SHA-1";
    public static final String SHA_256 = "SHA-256";

    public static final String TYPED_FORM =
            "an MD5, SHA-1, SHA-256 or SHA-512 in hex, alone or after a label such as sha256:";

    private static final CharMatcher HEX = CharMatcher.anyOf("0123456789abcdef").precomputed();

    private record Algorithm(String name, int length) {}

    private static final Map<String, Algorithm> BY_LABEL = Map.of(
            "md5",
            new Algorithm("MD5", 16),
            "sha1",
            new Algorithm(SHA_1, 20),
            "sha224",
            new Algorithm("SHA-224", 28),
            "sha256",
            new Algorithm(SHA_256, 32),
            "sha384",
            new Algorithm("SHA-384", 48),
            "sha512",
            new Algorithm("SHA-512", 64),
            "sha3256",
            new Algorithm("SHA3-256", 32),
            "sha3384",
            new Algorithm("SHA3-384", 48),
            "sha3512",
            new Algorithm("SHA3-512", 64),
            "blake3",
            new Algorithm(Blake3Digest.NAME, Blake3Digest.LENGTH));

    /** Bare hex is told by its length, which the other algorithms share with these. */
    private static final List<String> OF_BARE_HEX = List.of("md5", "sha1", "sha224", "sha256", "sha384", "sha512");

    private static final Pattern LABELLED = Pattern.compile("([\\w-]{1,32}):\\s*([!-~]{1,200})");
    private static final BaseEncoding BASE_32 = BaseEncoding.base32().omitPadding();

    public static MessageDigest start(String algorithm) {
        try {
            return algorithm.equals(Blake3Digest.NAME) ? new Blake3Digest() : MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This Java runtime lacks " + algorithm, e);
        }
    }

    public static Digest of(MessageDigest finished) {
        return new Digest(finished.getAlgorithm(), HexFormat.of().formatHex(finished.digest()));
    }

    /** Of what a digest has been given, which can then be given more. */
    public static Digest soFar(MessageDigest unfinished) {
        try {
            return of((MessageDigest) unfinished.clone());
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException("This JDK cannot copy a digest", e);
        }
    }

    public static Digest of(String algorithm, Bytes bytes) throws IOException {
        MessageDigest digest = start(algorithm);
        bytes.feed(digest::update);
        return of(digest);
    }

    public static Digest of(String algorithm, Path file) throws IOException {
        try (RandomAccessInput input = RandomAccessInput.open(file)) {
            return of(algorithm, Bytes.of(input));
        }
    }

    /** Refuses a file that lacks the checksum which it should have, if it should have one. */
    public static void require(@Nullable Digest expected, Path file) throws IOException {
        Digest actual = expected == null ? null : of(expected.algorithm, file);
        if (expected != null && actual != null && !expected.equals(actual)) {
            throw new RefusedException("its %s is %s, but should be %s. Check the file at its source."
                    .formatted(expected.algorithm, actual.hex, expected.hex));
        }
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

    /**
     * One spelling for each digest, by which records can be matched even if its algorithm is unknown. Null for a text that is
     * no digest.
     */
    public static @Nullable String normalize(@Nullable String text) {
        Optional<Digest> known = parse(text);
        if (text == null || known.isPresent()) {
            return known.map(Digest::toString).orElse(null);
        }
        Matcher parts = LABELLED.matcher(Ascii.toLowerCase(text));
        return parts.matches() && !BY_LABEL.containsKey(parts.group(1).replace("-", ""))
                ? parts.group(1).replace("-", "") + ":" + parts.group(2).replace("=", "")
                : null;
    }

    /** Like {@link #parse}, or bare hex as checksum files have it. */
    public static Optional<Digest> typed(String text) {
        return Stream.concat(
                        Stream.of(text),
                        OF_BARE_HEX.stream()
                                .filter(any -> text.matches("\\p{XDigit}+"))
                                .map(label -> label + ":" + text))
                .flatMap(spelling -> parse(spelling).stream())
                .filter(digest -> text.contains(":") || digest.hex.length() == text.length())
                .findFirst();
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

    /** In lower case, as Warcline writes it. */
    public static boolean isSha256InHex(String text) {
        return text.length() == 64 && HEX.matchesAllOf(text);
    }
}
