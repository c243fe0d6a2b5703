package org.clew.engine.cluster.internal.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class ClusterFileTest {
    @TempDir
    static Path folder;

    private static Path file;

    @BeforeAll
    static void create() {
        file = folder.resolve("new/lab.cluster");
        ClusterFile.create(file, List.of(), Optional.of(23456));
    }

    @Test
    void aNewOneIsForLoopbackAndItsOwnerAlone() throws IOException {
        ClusterFile read = ClusterFile.read(file);

        assertThat(read.members()).containsExactly("127.0.0.1");
        assertThat(read.port()).isEqualTo(23456);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void keysAreNeverOverwritten() {
        assertThatThrownBy(() -> ClusterFile.create(file, List.of(), Optional.empty()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("exists already");
    }

    @Test
    void oneThatOthersCanReadIsRefused() throws IOException {
        Path open = changed("", "");
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rw-r-----"));

        assertThatThrownBy(() -> ClusterFile.read(open)).hasMessageContaining("chmod 600");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        port: 23456; port: 80;          1024
        port: 23456; prot: 23456;       prot
        format: 1;   format: 99;        newer
        127.0.0.1;   node[01-04];       scontrol
        127.0.0.1;   ada:47500;         no port
        '  MII';     '  AAA';           keys are damaged
        keys:;       locks:;            not a cluster file
        """)
    void aFaultIsNamed(String from, String to, String message) throws IOException {
        Path faulty = changed(from, to);

        assertThatThrownBy(() -> ClusterFile.read(faulty))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(faulty.toString(), message);
    }

    /** These are only parsed and compared with this machine's own. 192.0.2.1 is kept for documentation. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        0.0.0.0;                   not the address of one machine
        192.0.2.1;                 this machine is none of the members
        '127.0.1.1"%n  - "192.0.2.1'; which the others cannot reach
        """)
    void membersThatDoNotFitThisMachineAreRefused(String members, String message) throws IOException {
        ClusterFile read = ClusterFile.read(changed("127.0.0.1", members.replace("%n", "\n")));

        assertThatThrownBy(() -> new Addresses(read, _ -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static Path changed(String from, String to) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "changed", ".cluster"),
                Files.readString(file).replace(from, to));
    }
}
