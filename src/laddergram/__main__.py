from laddergram.cli import main

main(prog_name="laddergram")
