from cookgraph.cli import main

main()
