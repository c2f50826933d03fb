# The game that ecs_games.testing uses when it is given none.
include: [common]
legend: {"#": common/wall, ".": common/floor}
terrain: common/floor
