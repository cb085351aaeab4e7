"""Claims a block of free ports for one lab, prints the first, and holds the claim until killed.

The claim is a bound socket on the block's first port, so two labs cannot take the same block.
"""

import random
import signal
import socket
import sys

BLOCK_SIZE = 32
# Below Linux's ephemeral range, from which any outgoing connection could take a port.
BLOCKS = range(20000, 32000, BLOCK_SIZE)


def bind(port: int) -> socket.socket:
    claim = socket.socket()
    claim.bind(("127.0.0.1", port))
    return claim


def main() -> None:
    for first in random.sample(BLOCKS, len(BLOCKS)):
        try:
            with bind(first):
                for port in range(first + 1, first + BLOCK_SIZE):
                    bind(port).close()
                print(first, flush=True)
                signal.pause()
        except OSError:
            continue
    sys.exit("no block of free ports was found")


if __name__ == "__main__":
    main()
