from letterduel.cli.main import main

main()
