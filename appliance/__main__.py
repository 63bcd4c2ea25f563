"""`python -m appliance` is the `dinnerbell` command."""

from appliance.cli import main

main(prog_name="dinnerbell")
