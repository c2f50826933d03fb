from ecs_games.cli import main

main()
