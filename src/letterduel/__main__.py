"""The `letterduel` command. It imports the rest itself, so that even an early Ctrl-C is quiet."""

import sys


def main() -> None:
    try:
        from letterduel.cli.main import main as run
    except KeyboardInterrupt:
        sys.exit(130)
    run()


if __name__ == "__main__":
    main()
