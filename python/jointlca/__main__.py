"""Runs the command line as `python -m jointlca`."""

from jointlca.cli import main

main(prog_name="jointlca")
