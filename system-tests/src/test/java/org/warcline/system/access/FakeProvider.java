package org.warcline.system.access;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.io.IOException;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import org.warcline.system.fixture.Site;

/** Publishes the discovery document and the key of an OpenID Connect provider, and signs whatever a test asks for. */
final class FakeProvider implements AutoCloseable {
    private final Site site = new Site();
    private final RSAKey key = newKey();

    FakeProvider() throws IOException, JOSEException {
        site.put(
                "/.well-known/openid-configuration",
                "{\"issuer\":\"%s\",\"jwks_uri\":\"%s\"}"
                        .formatted(site.url(), site.put("/keys", new JWKSet(key).toString())));
    }

    static RSAKey newKey() throws JOSEException {
        return new RSAKeyGenerator(2048).keyID("one").generate();
    }

    String url() {
        return site.url();
    }

    /** Those of a good token. */
    JWTClaimsSet.Builder claims() {
        return new JWTClaimsSet.Builder()
                .issuer(url())
                .audience("warcline")
                .subject("1")
                .claim("preferred_username", "a-curator")
                .claim("groups", List.of("/Curators"))
                .expirationTime(Date.from(Instant.now().plusSeconds(600)));
    }

    String sign(JWTClaimsSet.Builder claims) throws JOSEException {
        return sign(claims, JWSAlgorithm.RS256, new RSASSASigner(key));
    }

    /** With the public key for a secret, which fools a check that trusts the token's header. */
    String signWithPublicKey(JWTClaimsSet.Builder claims) throws JOSEException {
        return sign(claims, JWSAlgorithm.HS256, new MACSigner(key.toPublicKey().getEncoded()));
    }

    static String sign(JWTClaimsSet.Builder claims, JWSAlgorithm algorithm, JWSSigner signer) throws JOSEException {
        SignedJWT jwt =
                new SignedJWT(new JWSHeader.Builder(algorithm).keyID("one").build(), claims.build());
        jwt.sign(signer);
        return jwt.serialize();
    }

    @Override
    public void close() {
        site.close();
    }
}
