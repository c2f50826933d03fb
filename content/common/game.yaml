# Templates and assets that any game can use: add "include: [common]", then name them as common/wall.
title: Common parts
