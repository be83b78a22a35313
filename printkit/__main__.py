from printkit.cli.main import main

main(prog_name="printkit")
