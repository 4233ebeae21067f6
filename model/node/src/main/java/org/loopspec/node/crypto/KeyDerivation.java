package org.loopspec.node.crypto;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.crypto.Mac;

/** PBKDF2 (RFC 8018) and scrypt (RFC 7914). The JDK's own PBKDF2 takes only text as a password, and it has no scrypt. */
final class KeyDerivation {
    /** The words of Salsa20's four column rounds, and then of its four row rounds. */
    private static final int[] QUARTERS = {
        0, 4, 8, 12, 5, 9, 13, 1, 10, 14, 2, 6, 15, 3, 7, 11, 0, 1, 2, 3, 5, 6, 7, 4, 10, 11, 8, 9, 15, 12, 13, 14
    };

    private KeyDerivation() {}

    static byte[] pbkdf2(Digest digest, byte[] password, byte[] salt, long iterations, int length) {
        Mac mac = digest.keyedWith(password);
        byte[] key = new byte[length];
        for (int start = 0, block = 1; start < length; start += mac.getMacLength(), block++) {
            byte[] link =
                    ByteBuffer.allocate(salt.length + 4).put(salt).putInt(block).array();
            for (long round = 0; round < iterations; round++) {
                link = mac.doFinal(link);
                for (int i = 0; i < link.length && start + i < length; i++) {
                    key[start + i] ^= link[i];
                }
            }
        }
        return key;
    }

    static byte[] scrypt(byte[] password, byte[] salt, int cost, int blockSize, int lanes, int length) {
        int words = 32 * blockSize;
        ByteBuffer all = ByteBuffer.wrap(pbkdf2(Digest.SHA256, password, salt, 1, 4 * words * lanes))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int lane = 0; lane < lanes; lane++) {
            int[] block = new int[words];
            all.asIntBuffer().get(lane * words, block);
            all.asIntBuffer().put(lane * words, roMix(block, cost));
        }
        return pbkdf2(Digest.SHA256, password, all.array(), 1, length);
    }

    private static int[] roMix(int[] first, int cost) {
        int[][] table = new int[cost][];
        int[] block = first;
        for (int i = 0; i < cost; i++) {
            table[i] = block;
            block = blockMix(block);
        }
        for (int i = 0; i < cost; i++) {
            int[] other = table[block[block.length - 16] & (cost - 1)];
            for (int word = 0; word < block.length; word++) {
                block[word] ^= other[word];
            }
            block = blockMix(block);
        }
        return block;
    }

    private static int[] blockMix(int[] block) {
        int[] mixed = new int[block.length];
        int[] state = Arrays.copyOfRange(block, block.length - 16, block.length);
        for (int part = 0; part < block.length / 16; part++) {
            for (int word = 0; word < 16; word++) {
                state[word] ^= block[16 * part + word];
            }
            salsa8(state);
            System.arraycopy(state, 0, mixed, part / 2 * 16 + part % 2 * (block.length / 2), 16);
        }
        return mixed;
    }

    private static void salsa8(int[] state) {
        int[] x = state.clone();
        for (int i = 0; i < 4 * QUARTERS.length; i += 4) {
            int at = i % QUARTERS.length;
            int a = QUARTERS[at];
            int b = QUARTERS[at + 1];
            int c = QUARTERS[at + 2];
            int d = QUARTERS[at + 3];
            x[b] ^= Integer.rotateLeft(x[a] + x[d], 7);
            x[c] ^= Integer.rotateLeft(x[b] + x[a], 9);
            x[d] ^= Integer.rotateLeft(x[c] + x[b], 13);
            x[a] ^= Integer.rotateLeft(x[d] + x[c], 18);
        }
        for (int word = 0; word < 16; word++) {
            state[word] += x[word];
        }
    }
}
