package org.clew.engine.cluster.internal.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.clew.engine.store.Disk;

/**
 * A cluster's one key and self-signed certificate, as a PKCS #12 store in Base64. Each side of a connection shows that
 * certificate and trusts no other.
 */
final class Keys {
    private static final String ALIAS = "cluster";

    /** The format demands one. It is no secret: the file's permissions keep the key. */
    private static final String PASSWORD = "clew-cluster";

    private static final int LINE = 76;

    private Keys() {}

    /** The JDK has no API that makes a certificate, but its keytool does. */
    static String generate() {
        try (Scratch scratch = Scratch.create()) {
            Path store = scratch.path().resolve("keys.p12");
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                    "-keystore",
                    store.toString()));
            // A start in the past allows for clocks that differ. Stretching a known password would only cost time.
            command.addAll(List.of(("-genkeypair -keyalg EC -groupname secp256r1 -dname CN=clew-cluster -startdate -30d"
                            + " -validity 36500 -storetype PKCS12 -J-Dkeystore.pkcs12.keyPbeIterationCount=1"
                            + " -J-Dkeystore.pkcs12.certPbeIterationCount=1 -J-Dkeystore.pkcs12.macIterationCount=1"
                            + " -J-XX:-UsePerfData -alias " + ALIAS + " -storepass " + PASSWORD)
                    .split(" ")));
            return Disk.writing(store, () -> {
                Process keytool =
                        new ProcessBuilder(command).redirectErrorStream(true).start();
                String output = new String(keytool.getInputStream().readAllBytes(), UTF_8);
                if (keytool.onExit().join().exitValue() != 0) {
                    throw new IOException("Java's keytool failed: " + output.strip());
                }
                return Base64.getMimeEncoder(LINE, new byte[] {'\n'}).encodeToString(Files.readAllBytes(store));
            });
        }
    }

    static SSLContext context(String keys) throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(new ByteArrayInputStream(Base64.getMimeDecoder().decode(keys)), PASSWORD.toCharArray());
        KeyManagerFactory own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        own.init(store, PASSWORD.toCharArray());
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(store);
        SSLContext context = SSLContext.getInstance("TLSv1.3");
        context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
        return context;
    }
}
